"""Paints the cells of an emulated terminal as a picture."""
from typing import Any

from PIL import Image, ImageDraw, ImageFont

Rgb = tuple[int, int, int]

WIDTH, HEIGHT, MARGIN = 10, 20, 12
FONTS = [ImageFont.truetype(f"DejaVuSansMono{style}.ttf", 16) for style in ("", "-Bold")]
DARK: tuple[Rgb, Rgb] = ((216, 216, 216), (16, 16, 20))
LIGHT: tuple[Rgb, Rgb] = ((24, 24, 24), (255, 255, 255))
BASIC = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5".split()
BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff".split()

# Terminals draw blocks to the edge of the cell, which a font does not: left, top, right, bottom.
BLOCKS = {
    "█": (0, 0, 2, 2),
    "▀": (0, 0, 2, 1),
    "▄": (0, 1, 2, 2),
    "▌": (0, 0, 1, 2),
    "▐": (1, 0, 2, 2),
    "▘": (0, 0, 1, 1),
    "▝": (1, 0, 2, 1),
    "▖": (0, 1, 1, 2),
    "▗": (1, 1, 2, 2),
}


def xterm_colour(index: int) -> Rgb:
    if index < 16:
        red, green, blue = bytes.fromhex((BASIC + BRIGHT)[index])
    elif index < 232:
        levels = [(index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6]
        red, green, blue = (55 + 40 * level if level else 0 for level in levels)
    else:
        red = green = blue = 8 + 10 * (index - 232)
    return red, green, blue


def render(emulator: Any, scheme: tuple[Rgb, Rgb] = DARK) -> Image.Image:
    size = (emulator.cols * WIDTH + 2 * MARGIN, emulator.rows * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, scheme[1])
    draw = ImageDraw.Draw(image)
    for row in range(emulator.rows):
        for col in range(emulator.cols):
            cell = emulator.cell(row, col)
            front = scheme[0] if cell.front is None else xterm_colour(cell.front)
            back = scheme[1] if cell.back is None else xterm_colour(cell.back)
            if cell.reverse:
                front, back = back, front
            x, y = MARGIN + col * WIDTH, MARGIN + row * HEIGHT
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), back)
            if cell.char in BLOCKS:
                left, top, right, bottom = BLOCKS[cell.char]
                start = (x + left * WIDTH // 2, y + top * HEIGHT // 2)
                end = (x + right * WIDTH // 2 - 1, y + bottom * HEIGHT // 2 - 1)
                draw.rectangle((start, end), front)
            elif cell.char != " ":
                draw.text((x, y), cell.char, front, FONTS[cell.bold])
    return image
