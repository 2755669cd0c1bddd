/* Draws a maze as a picture, in the styles that people's pictures have. */
#ifndef TESTS_PAINTER_H
#define TESTS_PAINTER_H

#include "base/random.h"
#include "core/maze/picture/picture_reader.h"

typedef struct {
    int red, green, blue;
} Colour;

#define BLACK ((Colour){0, 0, 0})
#define WHITE ((Colour){255, 255, 255})
#define GREEN ((Colour){30, 160, 60})
#define RED ((Colour){220, 30, 30})

typedef enum { ENDS_UNMARKED, ENDS_ON_TILES, ENDS_BY_ARROWS } EndMarks;

/* Lengths are in pixels. */
typedef struct {
    double wall, cell; /* the widths of the even and the odd tiles */
    double stretch;    /* a row is longer by this part of itself */
    int margin;
    double tilt; /* the tangent of half the angle, which gives sine and cosine without libm */
    double blur; /* each pixel is the mean of 3 x 3 points, so far apart */
    int noise;   /* in each channel, either way */
    int shadow;  /* the percentage of the light that the bottom row lacks */
    Colour ink, paper;
    EndMarks marks;
    bool highlight; /* the top row of cells is filled with light orange, as by a broad path */
    bool caption;   /* rows of letters above and below, which take a margin of 30 */
} PaintStyle;

static inline double paint_start(const PaintStyle *style, int tile) {
    const int pairs = tile / 2;
    return pairs * (style->wall + style->cell) + tile % 2 * style->wall;
}

static inline int paint_tile(const PaintStyle *style, double position) {
    const int even = 2 * (int)(position / (style->wall + style->cell));
    return position < 0 ? -1 : even + (position >= paint_start(style, even + 1));
}

/* Whether a point is under the mark for an end. An arrow is for a gap in the left or right wall. */
static inline bool paint_is_mark(const PaintStyle *style, Point end, double y, double x) {
    const double away = style->marks == ENDS_BY_ARROWS ? style->wall + style->cell : 0;
    const double down = y - (paint_start(style, end.row) + paint_start(style, end.row + 1)) / 2;
    const double across = x - (paint_start(style, end.col) + paint_start(style, end.col + 1)) / 2 +
                          (end.col == 0 ? away : -away);
    const double radius = style->cell / 3;
    return style->marks != ENDS_UNMARKED && down * down + across * across < radius * radius;
}

static inline bool paint_is_letter(double beyond, double x) {
    const int in_letter = (int)x % 11;
    return beyond > 10 && beyond < 22 && x > 0 && x < 120 &&
           (in_letter < 2 || (in_letter < 8 && (int)beyond % 5 == 1));
}

/* The colour at a point, measured from the maze's corner. */
static inline Colour paint_point(const Maze *maze, const PaintStyle *style, double y, double x) {
    const Point tile = {paint_tile(style, y), paint_tile(style, x)};
    if (maze_contains(maze, tile) && maze_is_wall(maze, tile)) {
        return style->ink;
    }
    if (paint_is_mark(style, maze->entry, y, x)) {
        return GREEN;
    }
    if (paint_is_mark(style, maze->exits[0], y, x)) {
        return RED;
    }
    if (style->highlight && tile.row == 1 && maze_contains(maze, tile)) {
        return (Colour){255, 190, 110};
    }
    const double beyond = y < 0 ? -y : y - paint_start(style, maze->rows);
    return style->caption && paint_is_letter(beyond, x) ? style->ink : style->paper;
}

/* The colour of a pixel, measured from the middle of the picture. */
static inline Colour paint_pixel(const Maze *maze, const PaintStyle *style, double y, double x) {
    const double square = style->tilt * style->tilt;
    const double sine = 2 * style->tilt / (1 + square);
    const double cosine = (1 - square) / (1 + square);
    Colour sum = {0};
    for (int row = -1; row <= 1; row++) {
        for (int col = -1; col <= 1; col++) {
            const double down = y + row * style->blur;
            const double across = (x + col * style->blur) / (1 + style->stretch);
            const Colour colour = paint_point(
                maze, style, cosine * down + sine * across + paint_start(style, maze->rows) / 2,
                cosine * across - sine * down + paint_start(style, maze->cols) / 2);
            sum = (Colour){sum.red + colour.red, sum.green + colour.green, sum.blue + colour.blue};
        }
    }
    return (Colour){sum.red / 9, sum.green / 9, sum.blue / 9};
}

static inline int paint_channel(int value, int light, int noise, Random *random) {
    return clamp_int(value * light / 100 + random_below(random, 2 * noise + 1) - noise, 0, 255);
}

/* The caller frees the result. It has no pixels if there was no memory. */
static inline Picture paint_maze(const Maze *maze, PaintStyle style) {
    const double height = paint_start(&style, maze->rows);
    const double width = paint_start(&style, maze->cols) * (1 + style.stretch);
    const double swing = 2 * (style.tilt < 0 ? -style.tilt : style.tilt);
    const int rows = (int)(height + swing * width + 0.5) + 2 * style.margin;
    const int cols = (int)(width + swing * height + 0.5) + 2 * style.margin;
    Random random = {1};
    Picture picture;
    Error error;
    const bool made = picture_make(&picture, rows, cols, &error);
    for (int row = 0; made && row < rows; row++) {
        const int light = 100 - style.shadow * row / rows;
        for (int col = 0; col < cols; col++) {
            const Colour colour =
                paint_pixel(maze, &style, row + 0.5 - rows / 2.0, col + 0.5 - cols / 2.0);
            const int red = paint_channel(colour.red, light, style.noise, &random);
            const int green = paint_channel(colour.green, light, style.noise, &random);
            const int blue = paint_channel(colour.blue, light, style.noise, &random);
            picture_row(&picture, row)[col] = pixel_from_colour(red, green, blue, 255);
        }
    }
    return picture;
}

#endif
