#include "search/table.h"

enum { FEWEST_SLOTS = 1 << 10, MOST_SLOTS = 1 << 22 };

bool table_reset(search_table *table, uint64_t entries, const arithmo_job *job,
                 arithmo_error *error) {
    size_t size = FEWEST_SLOTS;
    while (size < entries && size < MOST_SLOTS &&
           job_affords(job, 2 * size * sizeof(table_slot), "searching", NULL))
        size *= 2;
    if (size > table->capacity || table->age == UINT16_MAX) {
        free(table->slots);
        *table = (search_table){allocate(size, sizeof(table_slot), error)};
        if (!table->slots)
            return false;
        table->capacity = size;
    }
    table->mask = size - 1;
    table->age++;
    return true;
}
