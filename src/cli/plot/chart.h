/* The figures of `plot`. They read the same rows that `table` and `losing` write. */
#ifndef CLI_PLOT_CHART_H
#define CLI_PLOT_CHART_H

#include "cli/cli.h"
#include "cli/plot/canvas.h"

typedef struct {
    const char *name;
    double low, high;
    bool logarithmic; /* then `low` and `high` are powers of ten, as exponents */
    double step;      /* between labels, or 0 to choose */
} axis;

typedef struct {
    arithmo_rules *rules;
    const arithmo_job *job;
    arithmo_range range;
    const char *value_name;
    int modulus;
    canvas *paper;
    box area;
    axis x, y;
    int keys; /* lines of the legend so far */
} chart;

/* rows.c: visits each row as numbers. An outcome is 1 for a win, a half for a draw and 0 for a
 * loss. */
typedef void row_visit(void *context, const double *cells, int count);
bool each_row(const chart *figure, bool losing, row_visit *visit, void *context,
              arithmo_error *error);

/* axes.c */
double chart_x(const chart *figure, double value);
double chart_y(const chart *figure, double value);
void draw_axes(const chart *figure, bool ruled);
void add_key(chart *figure, colour paint, const char *text);
/* A colour for a share from 0 to 1, which also reads in grey. */
colour ramp(double share);
void add_ramp(chart *figure, const char *name, double low, double high, bool reversed);

/* values.c */
bool plot_values(chart *figure, arithmo_error *error);
bool plot_openings(chart *figure, arithmo_error *error);

/* losers.c */
bool plot_growth(chart *figure, arithmo_error *error);
bool plot_residues(chart *figure, arithmo_error *error);

#endif
