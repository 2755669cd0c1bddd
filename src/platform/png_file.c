/* libpng reports a failure by longjmp(). Each direction therefore keeps what must be freed in a
 * struct that belongs to the caller of the function with the setjmp(). */
#include "platform/png_file.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>

#include "platform/input.h"

enum {
    MID_GREY = 128,
    /* A small maze is scaled up until its longer side has about this many pixels. */
    COMFORTABLE_SIDE = 800,
    MAX_SCALE = 32,
};

typedef struct {
    png_structp png;
    png_infop info;
    png_bytep pixels;
    Source source;
    Monitor monitor;
    Error *error;
} Codec;

static void on_error(png_structp png, png_const_charp message) {
    const Codec *codec = png_get_error_ptr(png);
    if (!error_is_set(codec->error)) {
        error_set(codec->error, 0, "bad PNG picture: %s", message);
    }
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep into, size_t size) {
    const Codec *codec = png_get_io_ptr(png);
    for (size_t done = 0; done < size;) {
        const size_t count = codec->source.read(codec->source.context, (char *)into + done,
                                                size - done, codec->error);
        if (count == 0) {
            png_error(png, "it is cut short");
        }
        done += count;
    }
}

/* Has libpng give a byte of grey for each pixel, with white behind whatever is transparent. */
static int ask_for_grey(png_structp png, png_infop info) {
    const png_uint_16 full = png_get_bit_depth(png, info) == 16 ? UINT16_MAX : UINT8_MAX;
    const png_color_16 background = {0, full, full, full, full};
    png_set_expand(png);
    png_set_strip_16(png);
    if ((png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR) != 0) {
        png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, -1, -1);
    }
    png_set_background_fixed(png, &background, PNG_BACKGROUND_GAMMA_SCREEN, 0, PNG_FP_1);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    return passes;
}

static bool decode_rows(Codec *codec, MazeBuilder *builder) {
    png_set_read_fn(codec->png, codec, read_bytes);
    png_set_user_limits(codec->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(codec->png, codec->info);
    const size_t rows = png_get_image_height(codec->png, codec->info);
    const size_t cols = png_get_image_width(codec->png, codec->info);
    if (!maze_builder_declare(builder, (int)rows, (int)cols, 0, codec->error)) {
        return false;
    }
    /* Each pass of an interlaced picture adds to every row, so all of them must be kept. */
    const int passes = ask_for_grey(codec->png, codec->info);
    const size_t stride = passes > 1 ? png_get_rowbytes(codec->png, codec->info) : 0;
    codec->pixels = calloc(passes > 1 ? rows : 1, png_get_rowbytes(codec->png, codec->info));
    if (codec->pixels == NULL) {
        return error_no_memory(codec->error);
    }
    for (size_t read = 0; read < (size_t)(passes - 1) * rows; read++) {
        png_read_row(codec->png, codec->pixels + read % rows * stride, NULL);
    }
    SymbolTable table;
    for (int grey = 0; grey < COUNT_OF(table.symbols); grey++) {
        table.symbols[grey] = grey < MID_GREY ? SYMBOL_WALL : SYMBOL_FLOOR;
    }
    for (size_t row = 0; row < rows; row++) {
        png_bytep pixels = codec->pixels + row * stride;
        png_read_row(codec->png, pixels, NULL);
        if (!maze_builder_add_row(builder, (Span){(const char *)pixels, cols}, &table, 0,
                                  codec->error)) {
            return false;
        }
    }
    return true;
}

static bool decode(Codec *codec, MazeBuilder *builder) {
    if (setjmp(png_jmpbuf(codec->png)) != 0) {
        return false;
    }
    return decode_rows(codec, builder);
}

bool png_file_read(Source source, MazeBuilder *builder, Error *error) {
    *error = (Error){0};
    Codec codec = {.source = source, .error = error};
    codec.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &codec, on_error, on_warning);
    codec.info = png_create_info_struct(codec.png);
    const bool good = codec.info != NULL ? decode(&codec, builder) : error_no_memory(error);
    png_destroy_read_struct(&codec.png, &codec.info, NULL);
    free(codec.pixels);
    return good;
}

static bool cannot_write(Error *error) {
    return FAIL(error, 0, "cannot write it: %s", strerror(errno));
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    if (fwrite(bytes, 1, size, png_get_io_ptr(png)) != size) {
        const Codec *codec = png_get_error_ptr(png);
        cannot_write(codec->error);
        png_error(png, "");
    }
}

static bool encode_rows(Codec *codec, const Run *run, FILE *file) {
    /* The path is light, so that a picture which was not scaled reads back as the same maze. */
    enum { PAINT_FLOOR, PAINT_WALL, PAINT_PATH, PAINT_BITS = 2 };
    static const png_color PALETTE[] = {[PAINT_FLOOR] = {255, 255, 255},
                                        [PAINT_WALL] = {32, 40, 64},
                                        [PAINT_PATH] = {255, 160, 40}};
    const TileMap *map = &run->map;
    const int scale = clamp_int(COMFORTABLE_SIDE / max_int(map->rows, map->cols), 1, MAX_SCALE);
    codec->pixels = malloc((size_t)map->cols * (size_t)scale);
    if (codec->pixels == NULL) {
        return error_no_memory(codec->error);
    }
    png_set_write_fn(codec->png, file, write_bytes, NULL);
    png_set_user_limits(codec->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(codec->png, codec->info, (png_uint_32)(map->cols * scale),
                 (png_uint_32)(map->rows * scale), PAINT_BITS, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(codec->png, codec->info, PALETTE, COUNT_OF(PALETTE));
    png_write_info(codec->png, codec->info);
    png_set_packing(codec->png);
    for (int row = 0; row < map->rows * scale; row++) {
        for (int col = 0; col < map->cols * scale; col++) {
            const TileState state =
                tile_state(map, tile_at(map, (Point){row / scale, col / scale}));
            const bool on_path = state == TILE_PATH && run->status == RUN_SOLVED;
            codec->pixels[col] = state == TILE_WALL ? PAINT_WALL
                                 : on_path          ? PAINT_PATH
                                                    : PAINT_FLOOR;
        }
        png_write_row(codec->png, codec->pixels);
        monitor_carry_on(codec->monitor,
                         (WorkProgress){.percent = (int)((int64_t)row * 100 / scale / map->rows)});
    }
    png_write_end(codec->png, NULL);
    return true;
}

static bool encode(Codec *codec, const Run *run, FILE *file) {
    if (setjmp(png_jmpbuf(codec->png)) != 0) {
        return false;
    }
    return encode_rows(codec, run, file);
}

bool png_file_write(const Run *run, const char *path, Monitor monitor, Error *error) {
    *error = (Error){0};
    FILE *file = path_is_standard(path) ? stdout : fopen(path, "wb");
    if (file == NULL) {
        return cannot_write(error);
    }
    Codec codec = {.monitor = monitor, .error = error};
    codec.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &codec, on_error, on_warning);
    codec.info = png_create_info_struct(codec.png);
    const bool good = codec.info != NULL ? encode(&codec, run, file) : error_no_memory(error);
    png_destroy_write_struct(&codec.png, &codec.info);
    free(codec.pixels);
    const bool closed = file == stdout || fclose(file) == 0;
    return good && (closed || cannot_write(error));
}
