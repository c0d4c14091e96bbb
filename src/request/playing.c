/* The calls that show a game, move in it, and turn it into a record or a link. */
#include "request/calls.h"

static const arithmo_position *position(const call *request) {
    return arithmo_session_position(request->session);
}

/* The field "ply", or else the link's. */
static bool read_ply(call *request) {
    uint64_t length = arithmo_session_length(request->session);
    uint64_t ply = MIN(request->link.ply, length);
    bool ok = field_number(request, "ply", 0, INT64_MAX, &ply);
    request->link.ply = (size_t)MIN(ply, length);
    return ok;
}

bool call_show(call *request) {
    return arithmo_show_json(position(request), request->out, request->error);
}

bool call_view(call *request) {
    return read_ply(request) &&
           arithmo_view_json(request->session, request->link.ply, request->out, request->error);
}

bool call_play(call *request) {
    const char *typed = needed_field(request, "move");
    arithmo_turn turn = {0};
    arithmo_text shown = {0};
    bool ok = typed && arithmo_session_play(request->session, typed, &turn, request->error) &&
              arithmo_show_json(position(request), &shown, request->error);

    json writer = {request->out, false};
    json_reopen(&writer, &shown);
    json_put_text(&writer, "move", &turn.move);
    json_put_text(&writer, "account", &turn.account);
    json_put_bool(&writer, "fault", turn.fault);

    arithmo_turn_free(&turn);
    arithmo_text_free(&shown);
    return ok && json_finish(&writer, request->error);
}

/* The field "level", or else that of the engine whose turn it is, or else the usual one. */
static bool read_level(const call *request, int *level) {
    const char *given = field_text(request, "level");
    int to_move = arithmo_session_status(request->session).to_move;
    int seated = arithmo_session_seat(request->session, to_move).level;
    *level = seated ? seated : ARITHMO_DEFAULT_LEVEL;
    return !given || arithmo_level_read(given, level, request->error);
}

bool call_choose(call *request) {
    arithmo_text move = {0};
    uint64_t seed = 0;
    int level;
    bool ok = read_level(request, &level) && field_number(request, "seed", 0, INT64_MAX, &seed) &&
              arithmo_choose(position(request), level, seed, &request->job, &move, request->error);
    return reply_text(request, "move", &move, ok);
}

bool call_fair(call *request) {
    arithmo_text move = {0};
    uint64_t seed = 0;
    bool ok = field_number(request, "seed", 0, INT64_MAX, &seed) &&
              arithmo_choose_fair(position(request), seed, &request->job, &move, request->error);
    return reply_text(request, "move", &move, ok);
}

bool call_ask(call *request) {
    const char *question = needed_field(request, "question");
    arithmo_text answer = {0};
    bool ok =
        question && arithmo_position_ask(position(request), question, &answer, request->error);
    return reply_text(request, "text", &answer, ok);
}

/* "computer" is the player that it is, or 0 for two people. */
static bool take_seats(const call *request) {
    if (!field_text(request, "computer"))
        return true;

    int computer = 0, level;
    bool ok = field_int(request, "computer", 0, 2, &computer) && read_level(request, &level);
    for (int player = 1; ok && player <= 2; player++) {
        arithmo_seat seat = {ARITHMO_PERSON};
        if (player == computer)
            seat = (arithmo_seat){ARITHMO_ENGINE, level};
        ok = arithmo_session_set_seat(request->session, player, seat, request->error);
    }
    return ok;
}

static bool reply_session(call *request) {
    arithmo_text game = {0};
    bool ok = read_ply(request) && arithmo_session_json(request->session, &game, request->error);

    json writer = {request->out, false};
    json_reopen(&writer, &game);
    json_put_integer(&writer, "ply", (int64_t)request->link.ply);
    json_put_string(&writer, "id", request->link.id);

    arithmo_text_free(&game);
    return ok && json_finish(&writer, request->error);
}

bool call_open(call *request) {
    arithmo_series series = {1, 1};
    return take_seats(request) && field_int(request, "sets", 1, ARITHMO_MAX_SETS, &series.sets) &&
           (series.sets == 1 || arithmo_series_write(request->session, &series, request->error)) &&
           reply_session(request);
}

bool call_next_set(call *request) {
    arithmo_series series;
    return arithmo_series_read(request->session, &series, request->error) &&
           arithmo_series_next(request->session, &series, request->error) && reply_session(request);
}

bool call_record(call *request) {
    arithmo_text record = {0};
    bool ok = arithmo_record_write(request->session, &record, request->error);
    return reply_text(request, "record", &record, ok);
}

bool call_link(call *request) {
    const char *id = field_text(request, "id");
    if (id && strlen(id) > ARITHMO_MAX_LINK_ID)
        return BAD_INPUT(request->error, "a link's id is a few letters and digits, not %s",
                         QUOTE(id));
    if (id)
        memcpy(request->link.id, id, strlen(id) + 1);

    arithmo_text link = {0};
    bool ok = take_seats(request) && read_ply(request) &&
              arithmo_link_write(request->session, &request->link, &link, request->error);
    return reply_text(request, "link", &link, ok);
}
