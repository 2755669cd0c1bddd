#include "core/rushhour/formats/puzzle_writer.h"

#include <string.h>

void writer_label(Board *board, Labels labels) {
    /* A line has neither 0 nor X, which a reader would take for the red car ahead of A. */
    const char *names = labels == LABELS_LEVEL ? "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                               : "ABCDEFGHIJKLMNOPQRSTUVWYZ123456789";
    const int last = (int)strlen(names) - 1;
    int next = 1;
    for (CarId car = 0; car < board->car_count; car++) {
        board->cars[car].label[0] = names[car == board->red ? 0 : min_int(next++, last)];
        board->cars[car].label[1] = '\0';
    }
}

char writer_symbol(const Board *board, Point tile) {
    const CarId car = board_at(board, tile);
    return (char)(car == WALL ? '#' : car == NO_CAR ? '.' : board->cars[car].label[0]);
}

void writer_grid(const Board *board, char text[BOARD_GRID_SIZE]) {
    for (int row = -1; row <= board->rows; row++) {
        for (int col = -1; col <= board->cols; col++) {
            *text++ = writer_symbol(board, (Point){row, col});
        }
        *text++ = '\n';
    }
    *text = '\0';
}

void writer_line(const Board *board, char text[BOARD_LINE_SIZE]) {
    Board relabelled = *board;
    writer_label(&relabelled, LABELS_LINE);
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            const char symbol = writer_symbol(&relabelled, (Point){row, col});
            *text++ = (char)(symbol == '#' ? 'x' : symbol == '.' ? 'o' : symbol);
        }
    }
    *text = '\0';
}
