/* Unless the amounts are few, runs the sieve in stages. The first is the textbook loop. Each later
 * one goes a few times as far as what is known, under the modulus that suits the losers found so
 * far. */
#include "solve/sieve.h"

#include "solve/modulus.h"
#include "solve/planes.h"
#include "solve/words.h"

#include <math.h>

enum { PLAIN_BELOW = 1 << 18, STAGE_GROWTH = 4 };

/* The number of losers grows about as a power of the heap, which the last two doublings show. */
static double forecast_losers(const losers *list, uint64_t to) {
    double now = (double)list->count + 1;
    loser_cursor quarter_way = losers_from(list, list->known / 4);
    double before = (double)quarter_way.index + 1;
    double power = fmin(log(now / before) / log(4), 1);
    return fmin(now * pow((double)to / (double)list->known, power), (double)to);
}

bool sieve_memory(const losers *list, const subtraction_set *set, uint64_t to, uint64_t amounts,
                  uint64_t *bytes, arithmo_error *error) {
    *bytes = list->length;
    if (to < list->known)
        return true;

    double count = forecast_losers(list, to);
    *bytes = losers_memory(count, (double)to);
    if (amounts <= MOST_WORD_AMOUNTS) {
        *bytes +=
            words_memory(amounts <= set->count && amounts ? set->amounts[amounts - 1] : to / 2);
        return true;
    }

    crowding spread;
    double thinning = count / (double)to * (double)list->known / ((double)list->count + 1);
    if (!forecast_crowding(list, set, thinning, &spread, error))
        return false;
    *bytes += planes_memory(spread.residues * (double)to, spread.strays * count, amounts);
    return true;
}

static bool sieve_plainly(losers *list, const subtraction_set *set, uint64_t end,
                          arithmo_error *error) {
    uint8_t *wins = allocate((size_t)end, 1, error);
    bool ok = wins != NULL;
    for (uint64_t n = 0; ok && n < end; n++) {
        if (wins[n] || (set->misere && !has_move(set, n)))
            continue;
        ok = n < list->known || losers_add(list, n, error);
        for (size_t i = 0, moves = amounts_up_to(set, end - 1 - n); i < moves; i++)
            wins[n + set->amounts[i]] = 1;
    }
    if (ok)
        list->known = end;
    free(wins);
    return ok;
}

static bool run_stage(losers *list, const subtraction_set *set, uint64_t end, uint64_t goal,
                      const sieve_tuning *tuning, const arithmo_job *job, arithmo_error *error) {
    uint32_t modulus = tuning->modulus;
    if (!modulus && !choose_modulus(list, set, &modulus, error))
        return false;
    planes *stage = planes_open(list, set, modulus, end, job, tuning->portable, error);
    bool ok = stage != NULL;
    while (ok && list->known < end) {
        /* For the squares, the time to reach n grows about as n^1.3. */
        double share = pow((double)list->known / (double)goal, 1.3);
        ok = job_continues(job, "sieving", share, error) && planes_next_block(stage, list, error);
    }
    planes_close(stage);
    return ok;
}

bool sieve_extend(losers *list, const subtraction_set *set, uint64_t to, const sieve_tuning *tuning,
                  const arithmo_job *job, arithmo_error *error) {
    assert(to <= SIEVE_LIMIT);
    const sieve_tuning untuned = {0};
    tuning = tuning ? tuning : &untuned;
    uint64_t goal = to + 1;
    if (list->known < goal && !tuning->modulus && amounts_up_to(set, to) <= MOST_WORD_AMOUNTS)
        return sieve_by_words(list, set, goal, job, error);

    uint64_t plain = MIN(goal, tuning->plain_below ? tuning->plain_below : PLAIN_BELOW);
    if (list->known < plain && !sieve_plainly(list, set, plain, error))
        return false;
    while (list->known < goal) {
        uint64_t end = list->known * STAGE_GROWTH;
        if (!run_stage(list, set, end + end / 2 > goal ? goal : end, goal, tuning, job, error))
            return false;
    }
    return true;
}
