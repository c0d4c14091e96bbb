#include "cli/input.h"

#include "cli/console.h"

#include <histedit.h>
#include <unistd.h>

enum { HISTORY_LINES = 200 };

/* libedit's callbacks have no context, and there is one terminal. */
static struct {
    EditLine *editor;
    History *history;
    const char *prompt;
    const arithmo_list *choices;
} terminal;

bool input_is_terminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static const char *current_prompt(EditLine *editor) {
    (void)editor;
    return terminal.prompt;
}

/* Types as much as all the matching choices share, or lists them if that is nothing. */
static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    const LineInfo *line = el_line(editor);
    size_t typed = (size_t)(line->cursor - line->buffer), shared = 0, matches = 0;
    const char *first = NULL;
    arithmo_text text = {0};
    for (size_t i = 0; terminal.choices && i < terminal.choices->count; i++) {
        const char *choice = terminal.choices->items[i];
        if (strncmp(choice, line->buffer, typed) != 0)
            continue;
        if (matches++ == 0)
            first = choice, shared = strlen(choice);
        while (strncmp(choice, first, shared) != 0)
            shared--;
        text_add_wrapped(&text, choice, 0);
    }
    if (shared > typed) {
        arithmo_text_clear(&text);
        arithmo_text_add_bytes(&text, first + typed, shared - typed);
        el_insertstr(editor, arithmo_text_string(&text));
    } else if (matches > 1) {
        say("\n%s\n", arithmo_text_string(&text));
    }
    arithmo_text_free(&text);
    return matches ? CC_REDISPLAY : CC_ERROR;
}

static bool open_editor(void) {
    if (terminal.editor || !input_is_terminal())
        return terminal.editor != NULL;
    terminal.history = history_init();
    terminal.editor = terminal.history ? el_init("arithmo", stdin, stdout, stderr) : NULL;
    if (!terminal.editor)
        return false;
    HistEvent event;
    history(terminal.history, &event, H_SETSIZE, HISTORY_LINES);
    el_set(terminal.editor, EL_EDITOR, "emacs");
    el_set(terminal.editor, EL_SIGNAL, 1); /* it restores the terminal, around Ctrl-Z too */
    el_set(terminal.editor, EL_PROMPT, current_prompt);
    el_set(terminal.editor, EL_HIST, history, terminal.history);
    el_set(terminal.editor, EL_ADDFN, "complete", "Complete a move or a command", complete);
    el_set(terminal.editor, EL_BIND, "^I", "complete", NULL);
    return true;
}

static bool read_edited(arithmo_text *line) {
    int count;
    const char *text = el_gets(terminal.editor, &count);
    if (!text) {
        say("\n");
        return false;
    }
    HistEvent event;
    if (*skip_spaces(text))
        history(terminal.history, &event, H_ENTER, text);
    arithmo_text_add(line, skip_spaces(text));
    return true;
}

static bool read_plain(arithmo_text *line) {
    int c = EOF;
    while (line->length <= MAX_LINE && (c = getchar()) != EOF && c != '\n')
        if (line->length > 0 || !is_space((char)c))
            text_add_char(line, (char)(c ? c : '?'));

    const char *start = skip_byte_order_mark(arithmo_text_string(line));
    if (start != arithmo_text_string(line)) {
        line->length = strlen(start);
        memmove(line->data, start, line->length + 1);
    }
    return line->length > 0 || c == '\n';
}

bool input_read(const char *prompt, const arithmo_list *choices, arithmo_text *line, bool *ended,
                arithmo_error *error) {
    arithmo_text_clear(line);
    progress_clear();
    if (!output_flush(error) || !not_interrupted(error))
        return false;
    terminal.prompt = prompt;
    terminal.choices = choices;
    *ended = !(open_editor() ? read_edited(line) : read_plain(line));
    if (line->length > MAX_LINE)
        return OVER_LIMIT(error, "a line is at most 1 MiB, and %s is longer", QUOTE(line->data));
    while (line->length > 0 && is_space(line->data[line->length - 1]))
        line->data[--line->length] = '\0';
    return not_interrupted(error) && arithmo_text_check(line, error);
}

void input_close(void) {
    if (terminal.editor)
        el_end(terminal.editor);
    if (terminal.history)
        history_end(terminal.history);
}
