"""The 256 colours of mode 13."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colour:
    """A colour as BASIC names it: two bits for each gun, and a tint shared by all three."""

    number: int
    tint: int

    @staticmethod
    def from_hex(digits: str) -> "Colour":
        """Takes one hex digit a gun. Sharing a tint, the digits must be equal modulo 4."""
        red, green, blue = (int(digit, 16) for digit in digits)
        if not red % 4 == green % 4 == blue % 4:
            raise ValueError(f"mode 13 has no colour {digits}")
        return Colour(red // 4 | green // 4 << 2 | blue // 4 << 4, red % 4 << 6)

    @property
    def fields(self) -> tuple[int, int, int]:
        return self.number & 3, self.number >> 2 & 3, self.number >> 4

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(17 * (4 * field + (self.tint >> 6)) for field in self.fields)

    @property
    def byte(self) -> int:
        """The value that the screen and sprites hold."""
        red, green, blue = self.fields
        low_bits = self.tint >> 6 | (red & 1) << 2 | (blue & 1) << 3
        return low_bits | (red >> 1) << 4 | green << 5 | (blue >> 1) << 7


ALL_COLOURS = [Colour(number, tint) for number in range(64) for tint in (0, 64, 128, 192)]

BLACK = Colour(0, 0)
WHITE = Colour(63, 192)

# The map format prescribes these three.
SEA = Colour(61, 192)
BORDER = WHITE
NEUTRAL = Colour(42, 192)

PLAYER_COLOURS = [Colour.from_hex(rgb) for rgb in ("C00", "26E", "FF3", "195", "808", "D91")]
