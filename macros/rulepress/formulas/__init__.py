"""The one small language of rolls, claims, characters and figures. A formula is data, and runs no code."""
