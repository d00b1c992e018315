"""The operations that only a lowered program has. The language's own, in `operations`, keep their names."""

from enum import StrEnum, auto


class Primitive(StrEnum):
    # Numbers. A quotient takes two whole numbers, so that rounding it needs no fraction.
    RATIO = auto()
    FLOOR_QUOTIENT = auto()
    CEIL_QUOTIENT = auto()
    ROUND_QUOTIENT = auto()
    TRUNC_QUOTIENT = auto()
    # `abs`, and `min` and `max` of two, where the numbers are whole.
    WHOLE_ABS = auto()
    LESSER_OF_TWO = auto()
    GREATER_OF_TWO = auto()

    # Each gives its operand, or refuses the call: for being zero, and for having too many digits.
    NONZERO = auto()
    BOUNDED = auto()
    # The second operand, once the first is worked out.
    AFTER = auto()
    # An optional value where a guard has shown that it is not `none`.
    KNOWN = auto()

    # The whole numbers from the first up to, and not including, the second. It is known to be within the limits.
    SHORT_RANGE = auto()
    ROW_NAME = auto()
    ROW_TEXT = auto()

    # The total of a dice value, and its kept faces.
    ROLL = auto()
    FACES = auto()
    # One item of a list at random, so many of them, and so many by their weights.
    DRAW = auto()
    DEAL = auto()
    DEAL_BY_WEIGHT = auto()
    # Choices. These three take a `Question`, a chooser, and last the list with any least and most. BY_HABIT tells
    # whether the habit decides. USUAL takes that habit, and ASK the wording, and each gives the answer.
    BY_HABIT = auto()
    USUAL = auto()
    ASK = auto()
    # Whoever answers the call's choices, or none if they all go by their habits.
    CHOOSER = auto()
    # The positions, from 1, of its operands that are true.
    POSITIONS = auto()
    # A value with its texts in the first language alone, and `unique` by that.
    UNTRANSLATED = auto()
    UNIQUE_UNTRANSLATED = auto()
    # A list as a `distinct` field holds it, and a value that is held to the limits of its field.
    DISTINCT = auto()
    CHECKED = auto()
    # Refuses the call, since no random result covers its operand.
    NO_RESULT = auto()

    # Metering. SPEND takes units of work. The others give their first operand, once they have paid: so many units
    # for each of its items, and one unit, or a third operand's, for so many of the values inside it at any depth.
    SPEND = auto()
    PAY_FOR_EACH = auto()
    PAY_FOR_WHOLE = auto()
    # The sum of a list of fractions, paid for as it grows.
    PAID_SUM = auto()
    # From here on, each die is paid for as it is thrown.
    METER_DICE = auto()
    # The start and the end of random results that may lead back to themselves, which count how deep they are.
    ENTER = auto()
    LEAVE = auto()

    # What a dice value can total, and in how many ways.
    ODDS_OF_ROLL = auto()
    ODDS_OF_DRAW = auto()
    ODDS_BY_WEIGHT = auto()
    # Every hand of a pool, and of a draw.
    ODDS_OF_FACES = auto()
    ODDS_OF_DEAL = auto()
    # The cards to draw so many from, each as the first that has its view, and one card of those with the rest.
    ODDS_OF_STOCK = auto()
    ODDS_OF_NEXT = auto()
    # No result at all, so that the states which come to it are dropped.
    ODDS_OF_NOTHING = auto()
    # Gives the items of a loop, and refuses it once its growth shows that it is too large.
    ODDS_OF_ROUNDS = auto()
    # Refuses the odds of random results in a circle.
    REFUSE_CIRCLE = auto()

    # Hands that are not yet looked at. Each is the method of that name, less `HAND_`, in `runtime/odds/hands.py`.
    HAND_POOL = auto()
    HAND_ANY_POOL = auto()
    HAND_DECK = auto()
    HAND_THROWN = auto()
    HAND_LISTED = auto()
    HAND_MAPPED = auto()
    HAND_JOINED = auto()
    HAND_SLICED = auto()
    HAND_SIZE = auto()
    HAND_POSSIBLE = auto()
    HAND_PRESENT = auto()
    HAND_ONLY = auto()
    HAND_READ = auto()
    # The readings that HAND_READ takes. Each is a class of `runtime/odds/`, with what it is made from.
    FOLD_SUM = auto()
    FOLD_ITEMS = auto()
    FOLD_PLACES = auto()
    FOLD_KEYS = auto()
    # The part of this function that has the first operand for its number, with the values that it is given first.
    PART = auto()

    # The events of an explanation. Each is the method of that name, less `TRACE_`, in `runtime/explain/trace.py`.
    TRACE_ENTER = auto()
    TRACE_LOG = auto()
    TRACE_STEP = auto()
    TRACE_ROLL = auto()
    TRACE_CHOICE = auto()
    TRACE_CALL = auto()
    TRACE_OPEN_LIST = auto()
    TRACE_CLOSE_LIST = auto()


# Two lists as one, highest first. Only best play has it, so it is no primitive that each target must print.
MERGED = "merged"
# Those that a step draws from, though they have only one result.
ON_HANDS_AT_ONCE = frozenset(
    {Primitive.HAND_POOL, Primitive.HAND_DECK, Primitive.HAND_THROWN, Primitive.HAND_LISTED}
    | {Primitive.HAND_MAPPED, Primitive.HAND_POSSIBLE, Primitive.ODDS_OF_STOCK}
)
FOLD_CLASSES = {
    Primitive.FOLD_SUM: "SumFold",
    Primitive.FOLD_ITEMS: "ItemFold",
    Primitive.FOLD_PLACES: "PlaceFold",
    Primitive.FOLD_KEYS: "KeyFold",
}
