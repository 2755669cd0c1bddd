/* A car, or its ghost, on its way across the picture. The rules never wait for it. */
#ifndef APP_RUSHHOUR_VIEWS_CAR_MOTION_H
#define APP_RUSHHOUR_VIEWS_CAR_MOTION_H

#include "core/rushhour/rushhour.h"
#include "ui/draw/tween.h"

/* Sliding is drawn in these fractions of a tile. */
enum { SUBTILES = 64 };

/* In milliseconds, for each tile that a player slides a car. */
enum { PLAYER_PACE = 50 };

/* Zero-initialised, it shows nothing. */
typedef struct {
    bool shown;
    CarId car;
    Tween offset; /* in subtiles, from where the rules have the car */
} CarMotion;

/* Shows `move`, which `board` is after, at `pace` milliseconds a tile. It picks up from wherever
 * the car is drawn now, and a winning move drives on out of sight. */
void car_motion_slide(CarMotion *motion, const Board *board, Move move, int pace, int64_t now);

/* The ghost of a car that makes `move`: either on its way, or there already. */
CarMotion car_motion_ghost(Move move, bool travels, int64_t now);

/* How far from its place `car` is drawn. */
int car_motion_offset(const CarMotion *motion, CarId car);

#endif
