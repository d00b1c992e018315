"""A lowered routine as short text, for snapshots that can be read. It is no target's language."""

from rulesc.model.types import Type
from rulesc.model.values import Wording, as_written
from rulesc.program import expressions, statements


def shown(node):
    match node:
        case None:
            return "_"
        case expressions.Local():
            return node.name if node.scale in (0, 1) else f"{node.name}@{node.scale}"
        case expressions.Whole():
            return str(node.value)
        case expressions.Datum():
            return as_written(node.value)
        case expressions.Operation():
            return f"{node.name}({', '.join(map(shown, node.operands))})"
        case expressions.Comparison():
            links = (f"{name} {shown(operand)}" for name, operand in zip(node.operations, node.operands[1:]))
            return f"({shown(node.operands[0])} {' '.join(links)})"
        case expressions.Tally():
            return f"tally {node.number}" if node.number else "results"
        case expressions.PartName():
            return f"'{node.name}'"
        case expressions.Arguments():
            return ", ".join(f"{name}={shown(value)}" for name, value in zip(node.ids, node.values))
        case expressions.RoutineId():
            return f"{node.function} part {node.part}" if node.part else node.function
        case Wording():
            return f'"{node.first}"'
        case Type() | str() | int():
            return str(node)
    inside = ", ".join(map(shown, node))
    return f"[{inside}]" if type(node) is tuple else f"{type(node).__name__}({inside})"


def lines(block, indent="  "):
    for statement in block:
        match statement:
            case statements.Bind():
                yield f"{indent}{shown(statement.variable)} = {shown(statement.value)}"
            case statements.Do():
                yield indent + shown(statement.action)
            case statements.If():
                for index, arm in enumerate(statement.arms):
                    yield f"{indent}{'else if' if index else 'if'} {shown(arm.condition)}"
                    yield from lines(arm.body, indent + "  ")
                if statement.otherwise:
                    yield f"{indent}else"
                    yield from lines(statement.otherwise, indent + "  ")
            case statements.For() | statements.EachState() | statements.EachOutcome():
                yield indent + _heading(statement)
                yield from lines(statement.body, indent + "  ")
            case _:
                yield indent + shown(statement)


def _heading(loop):
    if isinstance(loop, statements.For):
        return f"for {shown(loop.variable)} in {shown(loop.items)}"
    states = f"each state {shown(loop.variables)} of {shown(loop.tally)}" if loop.tally else "the one state"
    if isinstance(loop, statements.EachState):
        return f"for {states}"
    return f"for {states}, each {shown(loop.targets)} of {shown(loop.source)}"


def listing(routine):
    return "\n".join([f"{shown(routine.id)}{shown(routine.parameters)}", *lines(routine.body)])
