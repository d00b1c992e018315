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
    # A value with its texts in the first language alone, and `unique` by that.
    UNTRANSLATED = auto()
    UNIQUE_UNTRANSLATED = auto()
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
    # The hands of two pools that are only compared, place by place.
    ODDS_OF_PAIR = auto()
    # Gives the items of a loop, and refuses it once its growth shows that it is too large.
    ODDS_OF_ROUNDS = auto()
    # Refuses the odds of random results in a circle.
    REFUSE_CIRCLE = auto()

    # The events of an explanation. Each is the method of that name, less `TRACE_`, in `runtime/explain/trace.py`.
    TRACE_ENTER = auto()
    TRACE_LOG = auto()
    TRACE_STEP = auto()
    TRACE_ROLL = auto()
    TRACE_CALL = auto()
    TRACE_OPEN_LIST = auto()
    TRACE_CLOSE_LIST = auto()
