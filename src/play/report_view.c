/* All that a graphical face needs to show a game at one of its plies. */
#include "arithmo/report.h"
#include "base/json.h"
#include "base/position.h"

static bool add_history(json *writer, const arithmo_session *session, size_t shown,
                        arithmo_position **at_shown, arithmo_error *error) {
    arithmo_position *at = arithmo_position_copy(arithmo_session_start(session), error);
    arithmo_turn turn = {0};
    arithmo_text spoken = {0};
    bool ok = at != NULL;
    json_open(writer, "history", '[');
    for (size_t ply = 0; ok; ply++) {
        if (ply == shown)
            ok = (*at_shown = arithmo_position_copy(at, error));
        if (!ok || ply == arithmo_session_length(session) ||
            !(ok = arithmo_position_play(at, arithmo_session_move(session, ply), &turn, error)))
            break;
        json_open(writer, NULL, '{');
        json_text(writer, "move", &turn.move);
        json_integer(writer, "player", arithmo_session_player(session, ply));
        json_text(writer, "account", &turn.account);
        arithmo_text_clear(&spoken);
        if (at->rules->game->speak) {
            at->rules->game->speak(turn.move.data, &spoken);
            json_text(writer, "spoken", &spoken);
        }
        json_close(writer, '}');
    }
    json_close(writer, ']');
    arithmo_text_free(&spoken);
    arithmo_turn_free(&turn);
    arithmo_position_free(at);
    return ok;
}

/* Writes a text and empties it for the next. */
static void move_text(json *writer, const char *key, arithmo_text *text) {
    json_text(writer, key, text);
    arithmo_text_clear(text);
}

bool arithmo_view_json(const arithmo_session *session, size_t plies, arithmo_text *out,
                       arithmo_error *error) {
    json writer = {out, false};
    arithmo_position *position = NULL;
    arithmo_text text = {0};
    size_t length = arithmo_session_length(session);
    json_open(&writer, NULL, '{');
    bool ok = add_history(&writer, session, MIN(plies, length), &position, error) &&
              arithmo_show_json(position, &text, error);
    if (ok) {
        assert(position);
        const arithmo_game *game = position->rules->game;
        arithmo_status status =
            plies < length ? arithmo_position_status(position) : arithmo_session_status(session);
        json_raw(&writer, "shown", &text);
        arithmo_text_clear(&text);
        json_integer(&writer, "ply", (int64_t)MIN(plies, length));
        json_string(&writer, "result", arithmo_result_name(status.result));
        arithmo_status_text(game, &status, &text);
        move_text(&writer, "status", &text);
        arithmo_rules_write(position->rules, &text);
        move_text(&writer, "rules", &text);
        arithmo_position_write(arithmo_session_start(session), &text);
        move_text(&writer, "start", &text);
        arithmo_position_draw(position, NULL, &text);
        move_text(&writer, "drawing", &text);
        if (game->scene)
            game->scene(position->state, &text);
        json_raw(&writer, "scene", &text);
    }
    arithmo_text_free(&text);
    arithmo_position_free(position);
    return ok && json_finish(&writer, error);
}
