/* `match`: pairs of games from random openings, with every move checked. */
#include "base/json.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/player.h"
#include "play/rating.h"

#include <unistd.h>

enum { MAX_GAMES = 1000000, USUAL_MS = 100, TIMED_GRACE_MS = 1000, UNTIMED_GRACE_MS = 60000 };

typedef struct {
    const request *asked;
    arithmo_rules *rules;
    player players[2];
    arithmo_job job;
    int games, opening;
    uint64_t seed;
    double elo[2];
    int played, wins[2], forfeits[2], file_number;
    pair_counts of_first_player, of_first_side;
} match;

static bool play_opening(const match *run, arithmo_session *session, uint64_t seed,
                         arithmo_error *error) {
    arithmo_text move = {0};
    bool ok = true;
    for (int ply = 0; ok && ply < run->opening; ply++) {
        ok = random_move(arithmo_session_position(session), random_next(&seed), &move, error) &&
             arithmo_session_play(session, move.data, NULL, error);
        if (ok && arithmo_session_status(session).result != ARITHMO_NONE) {
            ok = arithmo_session_rewind(session, (size_t)ply, error);
            break;
        }
    }
    arithmo_text_free(&move);
    return ok;
}

/* `first` is the index of the player who has the first side. */
static bool play_out(match *run, arithmo_session *session, int first, uint64_t seed,
                     arithmo_error *error) {
    arithmo_text move = {0};
    bool ok = true;
    run->players[0].in_game = run->players[1].in_game = false;
    for (arithmo_status now;
         ok && (now = arithmo_session_status(session)).result == ARITHMO_NONE;) {
        int index = (first + now.to_move - 1) % 2;
        player *who = &run->players[index];
        ok = player_move(who, session, &run->job, random_next(&seed), &move, error) &&
             not_interrupted(error) &&
             (arithmo_session_play(session, arithmo_text_string(&move), NULL, error) ||
              FAIL(error, ARITHMO_FAILED, "made an illegal move: %s", error->message));
        if (ok || error->code != ARITHMO_FAILED)
            continue;
        warn("in game %d, %s %s", run->played + 1, QUOTE(who->name), error->message);
        player_stop(who, false);
        run->forfeits[index]++;
        ok = arithmo_session_forfeit(session, now.to_move, error->message, error);
    }
    arithmo_text_free(&move);
    return ok;
}

/* The records of an earlier match in the same folder are left alone. */
static bool save_game(match *run, arithmo_session *session, int first, arithmo_error *error) {
    arithmo_text path = {0};
    do {
        arithmo_text_clear(&path);
        arithmo_text_format(&path, "%s/game-%04d.txt", run->asked->value[OPT_RECORDS],
                            ++run->file_number);
    } while (!path.failed && access(path.data, F_OK) == 0);
    bool ok = arithmo_text_check(&path, error) &&
              arithmo_session_set_tag(session, "Player1", run->players[first].name, error) &&
              arithmo_session_set_tag(session, "Player2", run->players[!first].name, error) &&
              file_write_record(path.data, session, &(file_stamp){0}, error);
    arithmo_text_free(&path);
    return ok;
}

static bool play_pair(match *run, arithmo_error *error) {
    uint64_t opening = random_next(&run->seed);
    int halves[2] = {0}; /* the first side's, in each game */
    for (int first = 0; first < 2; first++) {
        arithmo_session *session = arithmo_session_new(run->rules, NULL, error);
        bool ok = session && play_opening(run, session, opening, error) &&
                  play_out(run, session, first, random_next(&run->seed), error) &&
                  (!run->asked->value[OPT_RECORDS] || save_game(run, session, first, error));
        arithmo_result result = ok ? arithmo_session_status(session).result : ARITHMO_NONE;
        arithmo_session_free(session);
        if (!ok)
            return false;
        halves[first] = result == ARITHMO_DRAWN ? 1 : result == ARITHMO_P1_WIN ? 2 : 0;
        run->wins[first ^ (result == ARITHMO_P2_WIN)] += result != ARITHMO_DRAWN;
        run->played++;
        if (!job_continues(&run->asked->job, "playing", (double)run->played / run->games, error))
            return false;
    }
    run->of_first_player.pairs[halves[0] + 2 - halves[1]]++;
    run->of_first_side.pairs[halves[0] + halves[1]]++;
    return true;
}

/* Which hypothesis the test accepts, or -1 while it is undecided. */
static int accepted(const match *run, double *ratio) {
    *ratio = sprt_ratio(&run->of_first_player, run->elo[0], run->elo[1]);
    return *ratio >= SPRT_BOUND ? 1 : *ratio <= -SPRT_BOUND ? 0 : -1;
}

static void json_rating(json *writer, const char *key, const pair_counts *counts) {
    rating found = rate(counts);
    json_open(writer, key, '{');
    json_real(writer, "share", found.share);
    json_real(writer, "elo", elo_of(found.share));
    json_real(writer, "elo_low", elo_of(found.low));
    json_real(writer, "elo_high", elo_of(found.high));
    json_close(writer, '}');
}

static bool report_json(const match *run, arithmo_text *out, arithmo_error *error) {
    json writer = {out, false};
    double ratio;
    int verdict = accepted(run, &ratio);
    json_open(&writer, NULL, '{');
    json_string(&writer, "game", arithmo_rules_name(run->rules));
    json_integer(&writer, "games", run->played);
    json_integer(&writer, "draws", run->played - run->wins[0] - run->wins[1]);
    json_open(&writer, "players", '[');
    for (int i = 0; i < 2; i++) {
        json_open(&writer, NULL, '{');
        json_string(&writer, "name", run->players[i].name);
        json_integer(&writer, "wins", run->wins[i]);
        json_integer(&writer, "forfeits", run->forfeits[i]);
        json_close(&writer, '}');
    }
    json_close(&writer, ']');
    json_rating(&writer, "first_player", &run->of_first_player);
    json_rating(&writer, "first_side", &run->of_first_side);
    json_real(&writer, "llr", ratio);
    json_string(&writer, "sprt", verdict < 0 ? "undecided" : verdict ? "H1" : "H0");
    return json_finish(&writer, error);
}

static void tell_rating(const char *name, const pair_counts *counts, arithmo_text *out) {
    rating found = rate(counts);
    arithmo_text_format(out,
                        "%s has %.1f%% of the points (%.1f to %.1f), Elo %+.0f (%+.0f to %+.0f)\n",
                        name, 100 * found.share, 100 * found.low, 100 * found.high,
                        elo_of(found.share), elo_of(found.low), elo_of(found.high));
}

static bool report_text(const match *run, arithmo_text *out, arithmo_error *error) {
    double ratio;
    int verdict = accepted(run, &ratio);
    arithmo_text_format(out, "%s against %s: %d won, %d drawn, %d lost\n",
                        QUOTE(run->players[0].name), QUOTE(run->players[1].name), run->wins[0],
                        run->played - run->wins[0] - run->wins[1], run->wins[1]);
    for (int i = 0; i < 2; i++)
        if (run->forfeits[i])
            arithmo_text_format(out, "%s forfeited %d\n", QUOTE(run->players[i].name),
                                run->forfeits[i]);
    tell_rating(QUOTE(run->players[0].name), &run->of_first_player, out);
    tell_rating(arithmo_rules_game(run->rules)->sides[0], &run->of_first_side, out);
    arithmo_text_format(out, "Intervals are 95%%. SPRT of Elo %+g against %+g: LLR %.2f, %s\n",
                        run->elo[0], run->elo[1], ratio,
                        verdict < 0 ? "undecided"
                        : verdict   ? "H1, the higher, accepted"
                                    : "H0, the lower, accepted");
    return arithmo_text_check(out, error);
}

static bool read_sprt(const char *text, double *elo, arithmo_error *error) {
    char *comma, *end = NULL;
    elo[0] = strtod(text, &comma);
    elo[1] = comma > text && *comma == ',' ? strtod(comma + 1, &end) : 0;
    return (end && end > comma + 1 && !*end && elo[0] < elo[1] && elo[0] > -2000 &&
            elo[1] < 2000) ||
           BAD_INPUT(error, "--sprt takes a lower and a higher Elo, as in 0,20, not %s",
                     QUOTE(text));
}

/* The bar is the match's, so a search only listens for Ctrl-C. */
static bool keep_playing(void *context, const char *task, double share) {
    (void)context, (void)task, (void)share;
    return not_interrupted(NULL);
}

/* Solving the game once is not charged to the first move. */
static bool prepare_levels(const match *run, arithmo_error *error) {
    arithmo_position *start = arithmo_position_read(run->rules, NULL, error);
    bool ok = start && arithmo_prepare(start, &run->job, error);
    arithmo_position_free(start);
    return ok;
}

static bool set_up(match *run, arithmo_error *error) {
    const request *asked = run->asked;
    const char *folder = asked->value[OPT_RECORDS];
    run->job.threads = MAX(run->job.threads, 1);
    run->job.progress = keep_playing;
    if (!run->job.time_ms && !run->job.depth && !run->job.nodes)
        run->job.time_ms = USUAL_MS;
    int grace = run->job.time_ms ? TIMED_GRACE_MS : UNTIMED_GRACE_MS;
    if (asked->words.count < 3)
        return BAD_INPUT(error, "'match' needs two players, as in: arithmo %s",
                         asked->command->example);
    if (!at_most_words(asked, 3, error) ||
        !option_int(asked, OPT_GAMES, 1, MAX_GAMES, &run->games, error) ||
        !option_int(asked, OPT_OPENING, 0, 1000, &run->opening, error) ||
        !option_int(asked, OPT_GRACE, 0, INT32_MAX, &grace, error) ||
        !option_seed(asked, &run->seed, error) ||
        (asked->value[OPT_SPRT] && !read_sprt(asked->value[OPT_SPRT], run->elo, error)))
        return false;
    run->games += run->games % 2;
    if (folder && !folder_make(folder, error))
        return false;
    return prepare_levels(run, error) &&
           player_open(&run->players[0], asked->words.items[1], grace, error) &&
           player_open(&run->players[1], asked->words.items[2], grace, error);
}

/* An interrupted match still reports the games that were finished. */
bool run_match(const request *asked, arithmo_error *error) {
    match run = {
        asked,         request_rules(asked, error), .job = asked->job, .games = 20, .opening = 4,
        .elo = {0, 20}};
    bool ok = run.rules && set_up(&run, error);
    for (double ratio;
         ok && run.played < run.games && (!asked->value[OPT_SPRT] || accepted(&run, &ratio) < 0);)
        ok = play_pair(&run, error);
    player_close(&run.players[0]);
    player_close(&run.players[1]);
    arithmo_text text = {0};
    if (run.played)
        ok &= say_text(
            &text, (asked->value[OPT_JSON] ? report_json : report_text)(&run, &text, error), error);
    arithmo_rules_close(run.rules);
    return ok;
}
