"""PyYAML's own parser, made to read as libyaml does. Browsers, and some machines, have no libyaml."""

from typing import Any

import yaml


class LikeLibyaml(yaml.BaseLoader):
    """Left alone, it ends a value at a `?` between braces, and takes no tab for a space."""

    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        try:
            return super().scan_plain()
        finally:
            self._in_plain_text = False

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        if character == "?" and self._in_plain_text:
            return "q"
        if character == "\t":
            line = self.buffer[: self.pointer + index].rpartition("\n")[2]
            return " " if self.flow_level or line.strip() else character  # indentation stays a fault
        return character
