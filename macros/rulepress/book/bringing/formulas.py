"""Simple formulas in TeX, such as `$2 \\times d6$`, as plain text."""

import re
from html.entities import html5

# As pandoc has it, a formula has no space inside its dollars, and no digit after them: prices are left.
_FORMULA = re.compile(r"(?<![\w$\\])(?:\$\$([^$]{1,300})\$\$|\$(?!\s)([^$\n]{1,300})(?<![\s\\])\$(?!\d))")
_IS_TEX = re.compile(r"\\[A-Za-z]|\w[\^_][\w{]")
_GROUP = r"\s*\{([^{}]*)\}"
# Other symbols have the same names in TeX and in HTML.
_SYMBOLS = {
    "cdot": "·",
    "to": "→",
    "gets": "←",
    "infty": "∞",
    "neq": "≠",
    "ldots": "…",
    "dots": "…",
    "circ": "°",
    "cdots": "⋯",
    "ast": "∗",
    "star": "⋆",
    "bullet": "•",
    "sqrt": "√",
    "quad": " ",
    "qquad": " ",
    "Box": "□",
    **{word: word for word in ("min", "max", "log", "mod")},
    **dict.fromkeys(("left", "right", "displaystyle"), ""),
}


def with_plain_formulas(text: str) -> str:
    """Markdown with its simple formulas written out."""

    def written_out(found: re.Match[str]) -> str:
        tex = found[1] or found[2]
        return (_IS_TEX.search(tex) and plain_formula(tex)) or found[0]

    return _FORMULA.sub(written_out, text)


def plain_formula(tex: str) -> str | None:
    """A formula as Markdown, if a line of text can show it."""
    text, before = re.sub(r"\\[,;:! ]|~", " ", tex).replace("*", "∗"), None
    text = re.sub(r"\\([%$&#])", r"\1", text)
    while text != before:
        before = text
        text = re.sub(rf"\\(?:text(?:rm|it|bf)?|math(?:rm|it|bf|sf)|mbox|operatorname){_GROUP}", r"\1", text)
        text = re.sub(rf"\\[dts]?frac{_GROUP}{_GROUP}", lambda of: f"{_whole(of[1])}/{_whole(of[2])}", text)
        text = re.sub(rf"\\sqrt{_GROUP}", lambda root: f"√{_whole(root[1])}", text)
        text = re.sub(rf"([\^_])(?:{_GROUP}|(\w))", _raised_or_lowered, text)
    text = re.sub(
        r"\^?\\([A-Za-z]+)", lambda name: _SYMBOLS.get(name[1], html5.get(f"{name[1]};", name[0])), text
    )
    if "\\" in text:
        return None
    return " ".join(re.sub("[×÷≤≥≠≈→]", r" \g<0> ", re.sub("[{}]", "", text)).split())


def _whole(term: str) -> str:
    return term if re.fullmatch(r"[\w.]+", term) else f"({term})"


def _raised_or_lowered(script: re.Match[str]) -> str:
    tag = "sup" if script[1] == "^" else "sub"
    return f"<{tag}>{script[2] or script[3] or ''}</{tag}>"
