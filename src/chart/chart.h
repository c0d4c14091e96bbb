/* The figures. They read the same rows that `table` and `losing` write. */
#ifndef CHART_CHART_H
#define CHART_CHART_H

#include "base/position.h"
#include "chart/canvas.h"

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
    arithmo_chart_kind kind;
    char value_name[48], title[160];
    int modulus;
    canvas *paper;
    box area;
    axis x, y;
    int keys; /* lines of the legend so far */
} chart;

/* chart.c */
/* Settles what a chart leaves open, and its title. */
bool plan_chart(chart *figure, arithmo_rules *rules, const arithmo_chart *asked,
                const arithmo_job *job, arithmo_error *error);
bool draw_chart(chart *figure, canvas *paper, arithmo_error *error);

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

/* square.c: for a game that has a `square` */
bool plot_square(chart *figure, arithmo_error *error);

/* losers.c */
bool plot_growth(chart *figure, arithmo_error *error);
bool plot_residues(chart *figure, arithmo_error *error);

#endif
