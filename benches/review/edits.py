"""Edits of one function's definition, made on its text."""

import re
from dataclasses import dataclass

NEW_SUFFIX = "Zq"
BRACKETS = {"(": ")", "[": "]", "{": "}"}
PARAMETERS = {".c": "int zq", ".h": "int zq", ".go": "zq int", ".java": "int zq", ".py": "zq", ".rs": "zq: u8"}
PARAMETERS[".ts"] = "zq: number"
OPTIONAL_PARAMETERS = {".go": "zq ...int", ".java": "int... zq", ".py": "zq=None", ".ts": "zq?: number"}
QUOTED = re.compile(r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'')


@dataclass(frozen=True)
class Function:
    path: str
    name: str
    line: int
    start: int
    end: int

    @property
    def suffix(self) -> str:
        return self.path[self.path.rfind(".") :]


def comment(path: str, words: str) -> str:
    return f"# {words}" if path.endswith(".py") else f"/* {words} */"


def word(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w$]){re.escape(name)}(?![\w$])")


def parameter_list(text: str, function: Function) -> tuple[int, int, int] | None:
    """The offsets of the end of the name, and of the parentheses around the parameters."""
    line_start = sum(len(line) + 1 for line in text.split("\n")[: function.line - 1])
    line_end = text.find("\n", line_start)
    for name in word(function.name).finditer(text, line_start, line_end if line_end >= 0 else len(text)):
        opening = after_type_parameters(text, name.end())
        if text[opening : opening + 1] == "(":
            masked = QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text[opening:])
            depth = 0
            for offset, sign in enumerate(masked):
                depth += (sign in BRACKETS) - (sign in BRACKETS.values())
                if depth == 0:
                    return name.end(), opening, opening + offset
    return None


def after_type_parameters(text: str, offset: int) -> int:
    depth = 0
    while offset < len(text):
        sign, is_arrow = text[offset], text[offset - 1] in "-="
        depth += (sign in "<[") - (sign == "]" or (sign == ">" and not is_arrow))
        if depth <= 0 and sign not in " )>]":
            break
        offset += 1
    return offset


def rename(text: str, function: Function) -> str | None:
    found = parameter_list(text, function)
    return text[: found[0]] + NEW_SUFFIX + text[found[0] :] if found else None


def delete(text: str, function: Function) -> str | None:
    lines = text.split("\n")
    indent = len(lines[function.start - 1]) - len(lines[function.start - 1].lstrip())
    # A Python block cannot be empty.
    filler = [" " * indent + "pass"] if function.suffix == ".py" else []
    return "\n".join(lines[: function.start - 1] + filler + lines[function.end :])


def add_required(text: str, function: Function) -> str | None:
    """Only where every call must then be short: there are no defaults, and nothing takes further arguments."""
    parameters = declared_parameters(text, function)
    has_default = parameters is not None and re.search(r"=(?!>)|\?\s*[:,]|\?$", parameters)
    if parameters is None or (has_default and function.suffix in (".py", ".ts")):
        return None
    return append_parameter(text, function, PARAMETERS[function.suffix])


def add_optional(text: str, function: Function) -> str | None:
    parameter = OPTIONAL_PARAMETERS.get(function.suffix)
    has_room = declared_parameters(text, function) is not None
    return append_parameter(text, function, parameter) if parameter and has_room else None


def declared_parameters(text: str, function: Function) -> str | None:
    """None unless one more can simply go at the end."""
    found = parameter_list(text, function)
    if not found:
        return None
    parameters = text[found[1] + 1 : found[2]]
    obstacle = r"[*#]" if function.suffix == ".py" else r"\.\.\.|//"
    return None if re.search(obstacle, parameters) else parameters


def append_parameter(text: str, function: Function, parameter: str) -> str | None:
    found = parameter_list(text, function)
    if not found:
        return None
    _, opening, closing = found
    written = text[opening + 1 : closing]
    kept, layout = written.rstrip(), written[len(written.rstrip()) :]
    if kept in ("", "void"):
        listed = parameter
    else:
        listed = f"{kept} {parameter}," if kept.endswith(",") else f"{kept}, {parameter}"
    return text[: opening + 1] + listed + layout + text[closing:]


def reformat(text: str) -> str:
    """Changes every indented line, and moves the lines apart."""
    lines = [re.sub(r"^[ \t]+", lambda indent: indent[0] * 2, line) for line in text.split("\n")]
    return "\n".join(line if line else "\n" for line in lines)


def add_comment(text: str, function: Function) -> str:
    lines = text.split("\n")
    lines.insert(function.start - 1, comment(function.path, f"{function.name}() is described here."))
    return "\n".join(lines)
