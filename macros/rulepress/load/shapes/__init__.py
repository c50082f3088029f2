"""YAML nodes read into dataclasses by their types. The same shapes give the JSON Schemas."""

from .base import ShapeContext
from .choose import read_as, shape_of

__all__ = ["ShapeContext", "read_as", "shape_of"]
