"""This module draws a terminal's screen as an image, in the DejaVu Sans Mono and Noto Sans CJK fonts."""

import subprocess
from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

SIZE, WIDTH, HEIGHT, MARGIN = 18, 11, 23, 8
BACKGROUND, FOREGROUND, CARET = "#1c1c1c", "#d0d0d0", "#ff8700"
# Which way each box-drawing character reaches, so that lines join as they do in a terminal.
ARMS = {
    "─": "lr",
    "│": "ud",
    "┌": "rd",
    "┐": "ld",
    "└": "ru",
    "┘": "lu",
    "┤": "lud",
    "├": "rud",
    "┬": "lrd",
    "┼": "lrud",
}
ARMS |= {"╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu", "┴": "lru"}
# Which quarters of its cell each block fills: top left, top right, bottom left, bottom right.
QUARTERS = dict(zip("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", range(1, 16), strict=True))


@cache
def font(family: str, bold: bool) -> ImageFont.FreeTypeFont:
    query = ["fc-match", "-f", "%{file}\n%{index}", family + ":bold" * bold]
    path, index = subprocess.run(query, capture_output=True, text=True, check=True).stdout.split("\n")
    return ImageFont.truetype(path, SIZE + 2 * ("CJK" in family), int(index))


def colour(name: str, default: str) -> str:
    name = name.removeprefix("bright").replace("brown", "goldenrod")  # pyte's names for the terminal's own
    return default if name == "default" else name if not set(name) <= set("0123456789abcdef") else f"#{name}"


def glyph(draw: ImageDraw.ImageDraw, x: int, y: int, text: str, ink: str, bold: bool) -> None:
    if text in ARMS:
        middle = x + WIDTH // 2, y + HEIGHT // 2
        ends = {
            "l": (x, middle[1]),
            "r": (x + WIDTH, middle[1]),
            "u": (middle[0], y),
            "d": (middle[0], y + HEIGHT),
        }
        for arm in ARMS[text]:
            draw.line([middle, ends[arm]], ink)
    elif text in QUARTERS:
        across, down = [x, x + WIDTH // 2, x + WIDTH], [y, y + HEIGHT // 2, y + HEIGHT]
        for bit in (bit for bit in range(4) if QUARTERS[text] >> bit & 1):
            column, row = bit % 2, bit // 2
            draw.rectangle([across[column], down[row], across[column + 1] - 1, down[row + 1] - 1], ink)
    elif "▁" <= text <= "▇":
        eighths = ord(text) - ord("▁") + 1
        draw.rectangle([x, y + HEIGHT - HEIGHT * eighths // 8, x + WIDTH - 1, y + HEIGHT - 1], ink)
    elif "\u2800" <= text <= "\u28ff":
        for bit, (across, down) in enumerate(
            [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
        ):
            if ord(text) >> bit & 1:
                left, top = x + 1 + across * 5, y + 1 + down * 6
                draw.rectangle([left, top, left + 2, top + 2], ink)
    else:
        family = "Noto Sans CJK SC" if text >= "\u2e80" else "DejaVu Sans Mono"
        draw.text((x, y + HEIGHT - 5), text, ink, font(family, bold), anchor="ls")


def picture(screen: pyte.Screen) -> Image.Image:
    size = screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, BACKGROUND)
    draw = ImageDraw.Draw(image)
    for layer in ("paper", "ink"):
        for row in range(screen.lines):
            for column in range(screen.columns):
                cell = screen.buffer[row][column]
                ink, paper = colour(cell.fg, FOREGROUND), colour(cell.bg, BACKGROUND)
                ink, paper = (paper, ink) if cell.reverse else (ink, paper)
                x, y = MARGIN + column * WIDTH, MARGIN + row * HEIGHT
                if layer == "paper":
                    draw.rectangle([x, y, x + WIDTH - 1, y + HEIGHT - 1], paper)
                elif cell.data.strip():
                    glyph(draw, x, y, cell.data[0], ink, cell.bold)
    if not screen.cursor.hidden:
        x, y = MARGIN + screen.cursor.x * WIDTH, MARGIN + screen.cursor.y * HEIGHT
        draw.rectangle([x, y + 1, x + 1, y + HEIGHT - 2], CARET)
    return image


def side_by_side(images: list[Image.Image], gap: int = 16) -> Image.Image:
    width, height = images[0].size
    strip = Image.new("RGB", ((width + gap) * len(images) - gap, height), "#808080")
    for place, image in enumerate(images):
        strip.paste(image, ((width + gap) * place, 0))
    return strip
