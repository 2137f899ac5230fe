/* The right-to-left comb multiplier with windows of four digits: Beuchat et al. 2009, Algorithm 1,
 * for both characteristics and any vector width.
 *
 * Bytes cross between lanes slowly, so with two lanes each table row is cut in half, a lane
 * multiplies one half, and the two half products are added at the end. */
#include "eta/multiplier/field.h"
#include "eta/multiplier/sparse.h"

enum {
    WINDOW = 4,
    ROWS = ETA_P * ETA_P * ETA_P * ETA_P,
    ROW_DIGITS = ETA_M + WINDOW - 1,
    ROW_BLOCKS = BLOCKS_FOR(ROW_DIGITS),
    LANE_BYTES = LANE_BITS / 8,
    CHUNKS = (ETA_M + LANE_BITS - 1) / LANE_BITS, /* the lanes that the scanned factor fills */
    SUM_BLOCKS = ROW_BLOCKS + CHUNKS,
    ZERO_ROW = ETA_P == 2 ? 0 : ROWS / 2
};

/* Row v is d(x) b for the window d with d(p) = v, with ternary digits taken as -1, 0 and 1. Only
 * plane 0 is kept: plane 1 of row v is plane 0 of row -v. Rows are counted from ZERO_ROW. */
typedef struct {
    vector row[ROWS][ROW_BLOCKS];
} table;

static ALWAYS_INLINE block table_get(const table *t, ptrdiff_t row, int index) {
    block r;
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        r.plane[k] = t->row[k == 0 ? row : ROWS - 1 - row][index];
    }
    return r;
}

static ALWAYS_INLINE void table_set(table *t, int row, int index, block a) {
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        t->row[k == 0 ? row : ROWS - 1 - row][index] = a.plane[k];
    }
}

#if VECTOR_LANES == 2

/* Lane i % 2 of block a and lane j % 2 of block b. */
static ALWAYS_INLINE block pick_lanes(block a, int i, block b, int j) {
    block r;
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        r.plane[k] = vector_pick_lanes(a.plane[k], i % 2, b.plane[k], j % 2);
    }
    return r;
}

/* Block `index` of a row whose low half goes to lane 0 and whose high half to lane 1. */
static ALWAYS_INLINE block cut_row(const block row[ROW_BLOCKS], int index) {
    const int high = index + ROW_BLOCKS;
    return pick_lanes(row[index / 2], index, row[high / 2], high);
}

/* Block `index` of the product, from the two half products. */
static ALWAYS_INLINE block join_sum(const block sum[SUM_BLOCKS], int index) {
    const int length = SUM_BLOCKS * VECTOR_BITS, low = 2 * index, high = low - ROW_BLOCKS;
    return block_add(
        pick_lanes(block_at(sum, length, low), 0, block_at(sum, length, low + 1), 0),
        pick_lanes(block_at(sum, length, high), 1, block_at(sum, length, high + 1), 1));
}

#else

static ALWAYS_INLINE block cut_row(const block row[ROW_BLOCKS], int index) {
    return row[index];
}

static ALWAYS_INLINE block join_sum(const block sum[SUM_BLOCKS], int index) {
    return sum[index];
}

#endif

static ALWAYS_INLINE void fill_table(table *t, const fq *b) {
    block digits[FIELD_BLOCKS];
    int weight = 1;
    blocks_load(digits, b);
    UNROLL_FULLY
    for (int i = 0; i < ROW_BLOCKS; i++) {
        table_set(t, ZERO_ROW, i, block_zero());
    }
    UNROLL_FULLY
    for (int shift = 0; shift < WINDOW; shift++) {
        /* Adds x^shift b to the `weight` rows so far, of which `lowest` is the first. */
        const int lowest = ZERO_ROW - (ETA_P == 2 ? 0 : weight / 2);
        block shifted[ROW_BLOCKS];
        UNROLL_FULLY
        for (int i = 0; i < ROW_BLOCKS; i++) {
            shifted[i] = block_from_digit(digits, ETA_M, i * VECTOR_BITS - shift);
        }
        for (int row = lowest; row < lowest + weight; row++) {
            UNROLL_FULLY
            for (int i = 0; i < ROW_BLOCKS; i++) {
                table_set(t, row + weight, i, block_add(table_get(t, row, i), cut_row(shifted, i)));
            }
        }
        weight *= ETA_P;
    }
}

/* In each byte, the bits from `first` to first + 3 as a number in base p. */
static ALWAYS_INLINE vector window_values(vector bits, int first) {
    const vector binary =
        vector_and(vector_shift_right(bits, first), vector_repeat(UINT64_MAX / 17));
#if ETA_P == 2
    return binary;
#else
    /* b0 + 3 b1 + 9 b2 + 27 b3 = binary + b1 + 5 b2 + 19 b3 */
    const vector each_byte = vector_repeat(UINT64_MAX / 255);
    const vector b1 = vector_and(vector_shift_right(binary, 1), each_byte);
    const vector b3 = vector_and(vector_shift_right(binary, 3), each_byte);
    const vector b2_plus_4b3 =
        vector_or(vector_and(vector_shift_right(binary, 2), each_byte), vector_shift_left(b3, 2));
    return vector_add(vector_add(binary, vector_sub(b1, b3)),
                      vector_add(b2_plus_4b3, vector_shift_left(b2_plus_4b3, 2)));
#endif
}

/* Each byte of `rows` gets the row for the window at bit `first` of that byte of a. */
static ALWAYS_INLINE void find_rows(uint64_t rows[ETA_WORDS], const fq *a, int first) {
    UNROLL_FULLY
    for (int i = 0; i < FIELD_BLOCKS; i++) {
        const block digits = block_load(a, i);
        vector row = window_values(digits.plane[0], first);
#if ETA_P == 3
        row = vector_add(row, vector_repeat(UINT64_MAX / 255 * ZERO_ROW));
        row = vector_sub(row, window_values(digits.plane[1], first));
#endif
        vector_store(&rows[VECTOR_WORDS * (size_t)i], row);
    }
}

/* Where the byte of weight 256^index lies in an array of words, in either byte order. */
static ALWAYS_INLINE size_t byte_address(size_t index) {
    const uint64_t weights = UINT64_C(0x0706050403020100);
    return index ^ *(const unsigned char *)&weights;
}

/* Line 10 for block n of the sum. `row` names a row at every LANE_BYTES bytes. */
static ALWAYS_INLINE block add_column(block sum, int n, const table *t, const unsigned char *row) {
    UNROLL_FULLY
    for (int i = ROW_BLOCKS - 1; i >= 0; i--) {
        if (n - i >= 0 && n - i < CHUNKS) {
            sum = block_add(sum, table_get(t, row[LANE_BYTES * (size_t)(n - i)], i));
        }
    }
    return sum;
}

/* Lines 8 to 13 and 17: adds the row for each byte at that byte's place. The sum turns right by a
 * byte at a time, a whole lane in all, and renaming the blocks turns it back. */
static ALWAYS_INLINE void add_rows(block sum[SUM_BLOCKS], const table *t,
                                   const uint64_t rows[ETA_WORDS]) {
    for (size_t byte = 0; byte < LANE_BYTES; byte++) {
        const unsigned char *row = (const unsigned char *)rows + byte_address(byte);
        const block first = add_column(sum[0], 0, t, row);
        block low = first;
        UNROLL_FULLY
        for (int n = 1; n <= SUM_BLOCKS; n++) {
            const block high = n < SUM_BLOCKS ? add_column(sum[n], n, t, row) : first;
            UNROLL_FULLY
            for (int k = 0; k < PLANES; k++) {
                sum[n - 1].plane[k] = lanes_from_second_byte(low.plane[k], high.plane[k]);
            }
            low = high;
        }
    }
    block below = sum[SUM_BLOCKS - 1];
    UNROLL_FULLY
    for (int n = 0; n < SUM_BLOCKS; n++) {
        const block here = sum[n];
        sum[n] = below;
        below = here;
    }
}

/* Line 15: multiplies each lane's sum by x^4. */
static ALWAYS_INLINE void shift_by_window(block sum[SUM_BLOCKS]) {
    UNROLL_FULLY
    for (int i = SUM_BLOCKS - 1; i >= 0; i--) {
        UNROLL_FULLY
        for (int k = 0; k < PLANES; k++) {
            const vector below = i > 0 ? sum[i - 1].plane[k] : vector_repeat(0);
            const vector carry = lanes_from_last_word(below, sum[i].plane[k]);
            sum[i].plane[k] = vector_or(vector_shift_left(sum[i].plane[k], WINDOW),
                                        vector_shift_right(carry, 64 - WINDOW));
        }
    }
}

static ALWAYS_INLINE void mul_by_table(fq *r, const fq *a, const table *t) {
    uint64_t high_rows[ETA_WORDS], low_rows[ETA_WORDS];
    block sum[SUM_BLOCKS], product[BLOCKS_FOR(PRODUCT_DIGITS)];
    find_rows(high_rows, a, WINDOW);
    find_rows(low_rows, a, 0);
    blocks_clear(sum, SUM_BLOCKS);
    add_rows(sum, t, high_rows);
    shift_by_window(sum);
    add_rows(sum, t, low_rows);
    UNROLL_FULLY
    for (int i = 0; i < BLOCKS_FOR(PRODUCT_DIGITS); i++) {
        product[i] = join_sum(sum, i);
    }
    reduce(r, product, PRODUCT_DIGITS);
}

void field_mul_each(fq *r, const fq *a, size_t count, const fq *b) {
    CACHE_ALIGNED table t;
    fill_table(&t, b);
    for (size_t i = 0; i < count; i++) {
        mul_by_table(&r[i], &a[i], &t);
    }
}
