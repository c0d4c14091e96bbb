#include "cli/match/player.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { START_UP_MS = 2000, QUIT_MS = 200 };

extern char **environ;

static bool split_command(const char *text, arithmo_list *words, arithmo_error *error) {
    arithmo_text word = {0};
    char quote = '\0';
    for (const char *c = skip_spaces(text); *c; c = skip_spaces(c)) {
        arithmo_text_clear(&word);
        for (; *c && (quote || !is_space(*c)); c++)
            if (quote ? *c == quote : *c == '"' || *c == '\'')
                quote = (char)(quote ? '\0' : *c);
            else
                text_add_char(&word, *c);
        arithmo_list_add(words, arithmo_text_string(&word));
    }

    bool ok = arithmo_text_check(&word, error) && (!words->failed || no_memory(error));
    arithmo_text_free(&word);
    return ok && ((!quote && words->count) ||
                  BAD_INPUT(error, "the player %s is empty, or has an open quote", QUOTE(text)));
}

/* The program gets a process group of its own, so that all that it starts can be ended. */
static int spawn(player *who, int input, int output) {
    char **words = allocate(who->command.count + 1, sizeof *words, NULL);
    if (!words)
        return ENOMEM;
    memcpy(words, who->command.items, who->command.count * sizeof *words);

    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    int failure = posix_spawnp(&who->process, words[0], &actions, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    free(words);
    return failure;
}

static bool start(player *who, arithmo_error *error) {
    int ends[4] = {-1, -1, -1, -1}, failure = pipe(ends) || pipe(ends + 2) ? errno : 0;
    for (int i = 0; i < 4 && !failure; i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    failure = failure ? failure : spawn(who, ends[0], ends[3]);
    for (int i = 0; i < 4; i++)
        if (failure || i == 0 || i == 3)
            close(ends[i]);
    if (failure) {
        who->process = 0;
        return FAIL(error, ARITHMO_FAILED, "cannot be run: %s", strerror(failure));
    }

    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    who->to_program = ends[1];
    who->from_program = (line_reader){ends[2]};
    who->greeted = who->in_game = false;
    return true;
}

bool player_open(player *who, const char *name, int grace_ms, arithmo_error *error) {
    int level;
    bool is_level = arithmo_level_read(name, &level, NULL);
    arithmo_seat seat = {is_level ? ARITHMO_ENGINE : ARITHMO_REMOTE, is_level ? level : 0};
    *who = (player){name, seat, .grace_ms = grace_ms};

    if (is_level || same_word(name, "random"))
        return true;
    return split_command(name, &who->command, error) &&
           (start(who, error) ||
            BAD_INPUT(error, "the player %s is no level, and %s", QUOTE(name), error->message));
}

void player_stop(player *who, bool politely) {
    if (!who->process)
        return;
    politely = politely && write(who->to_program, "quit\n", 5) == 5;
    close(who->to_program);
    double deadline = console_clock(NULL) + QUIT_MS;
    while (politely && line_next(&who->from_program, deadline) == LINE_READ)
        politely = console_clock(NULL) < deadline;

    kill(-who->process, SIGKILL);
    while (waitpid(who->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(who->from_program.descriptor);
    arithmo_text_free(&who->from_program.line);
    who->process = 0;
}

void player_close(player *who) {
    player_stop(who, true);
    arithmo_list_free(&who->command);
}

static bool gone_or_late(bool late, arithmo_error *error) {
    return not_interrupted(error) &&
           FAIL(error, ARITHMO_FAILED, late ? "did not answer in time" : "crashed");
}

/* Sends the text, and reads up to a line that starts with `reply`. `text` gets its next word. */
static bool exchange(player *who, arithmo_text *text, const char *reply, double allowed_ms,
                     arithmo_error *error) {
    double deadline = console_clock(NULL) + allowed_ms + who->grace_ms;
    if (!arithmo_text_check(text, error))
        return false;

    for (size_t sent = 0; sent < text->length;) {
        if (!wait_for(who->to_program, POLLOUT, deadline))
            return gone_or_late(true, error);
        ssize_t wrote = write(who->to_program, text->data + sent, text->length - sent);
        if (wrote < 0 && errno != EAGAIN && errno != EINTR)
            return gone_or_late(false, error);
        sent += (size_t)MAX(wrote, 0);
    }

    arithmo_text_clear(text);
    for (;;) {
        line_status status = line_next(&who->from_program, deadline);
        const char *line = skip_spaces(arithmo_text_string(&who->from_program.line));
        if (status == LINE_READ && skip_word(&line, reply)) {
            next_word(&line, "", text);
            return true;
        }
        if (status == LINE_END || status == LINE_LATE || console_clock(NULL) > deadline)
            return gone_or_late(status != LINE_END, error);
    }
}

static bool greet(player *who, const arithmo_rules *rules, const arithmo_job *job,
                  arithmo_text *text, arithmo_error *error) {
    arithmo_text_add(text, "ugi\n");
    if (!exchange(who, text, "ugiok", START_UP_MS, error))
        return false;

    const arithmo_rule *rule = arithmo_rules_game(rules)->rules;
    arithmo_text_clear(text);
    arithmo_text_format(text, "setoption name Threads value %d\n", job->threads);
    for (size_t i = 0; rule && rule[i].name; i++) {
        arithmo_text_format(text, "setoption name %s value ", rule[i].name);
        arithmo_rules_write_value(rules, i, text);
        text_add_char(text, '\n');
    }

    arithmo_text_add(text, "isready\n");
    return who->greeted = exchange(who, text, "readyok", START_UP_MS, error);
}

static bool ask_program(player *who, const arithmo_session *session, const arithmo_job *job,
                        arithmo_text *text, arithmo_error *error) {
    const arithmo_rules *rules = arithmo_position_rules(arithmo_session_start(session));
    if ((!who->process && !start(who, error)) ||
        (!who->greeted && !greet(who, rules, job, text, error)))
        return false;

    arithmo_text_clear(text);
    arithmo_text_add(text, "uginewgame\nisready\n");
    if (!who->in_game && !exchange(who, text, "readyok", START_UP_MS, error))
        return false;
    who->in_game = true;

    arithmo_text_clear(text);
    arithmo_text_add(text, "position startpos");
    for (size_t ply = 0; ply < arithmo_session_length(session); ply++)
        arithmo_text_format(text, "%s %s", ply ? "" : " moves", arithmo_session_move(session, ply));
    arithmo_text_add(text, "\nisready\n");
    if (!exchange(who, text, "readyok", START_UP_MS, error))
        return false;

    arithmo_text_clear(text);
    if (job->time_ms)
        arithmo_text_format(text, "go movetime %" PRId64 "\n", job->time_ms);
    else if (job->nodes)
        arithmo_text_format(text, "go nodes %" PRIu64 "\n", job->nodes);
    else
        arithmo_text_format(text, "go depth %d\n", job->depth);
    return exchange(who, text, "bestmove", (double)job->time_ms, error);
}

bool random_move(const arithmo_position *position, uint64_t seed, arithmo_text *move,
                 arithmo_error *error) {
    arithmo_list moves = {0};
    bool ok = arithmo_position_moves(position, ARITHMO_MAX_MOVES, &moves, NULL, error);
    arithmo_text_clear(move);
    if (ok)
        arithmo_text_add(move, moves.items[random_below(&seed, (uint32_t)moves.count)]);
    arithmo_list_free(&moves);
    return ok && arithmo_text_check(move, error);
}

bool player_move(player *who, const arithmo_session *session, const arithmo_job *job, uint64_t seed,
                 arithmo_text *move, arithmo_error *error) {
    arithmo_text_clear(move);
    return who->command.count ? ask_program(who, session, job, move, error)
                              : random_move(arithmo_session_position(session), seed, move, error);
}
