/* `web`: writes the browser app, which the program carries inside it, and opens it. */
#include "cli/commands.h"
#include "cli/files.h"

#include <errno.h>
#include <spawn.h>
#include <sys/stat.h>

#ifdef ARITHMO_WEB
const char *web_page(void);
#else
static const char *web_page(void) {
    return NULL;
}
#endif

extern char **environ;

/* Always the same place, since a browser keeps saved games by the page's address. */
static bool usual_path(arithmo_text *path, arithmo_error *error) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    bool own = cache && *cache == '/';
    if (!own && (!home || *home != '/'))
        return FAIL(error, ARITHMO_FAILED,
                    "there is no home folder to keep the page in: use -o FILE");
    const char *const parts[] = {own ? cache : home, own ? "" : "/.cache", "/arithmo"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        arithmo_text_add(path, parts[i]);
        if (mkdir(arithmo_text_string(path), 0700) != 0 && errno != EEXIST)
            return FAIL(error, ARITHMO_FAILED, "cannot make %s: %s",
                        QUOTE(arithmo_text_string(path)), strerror(errno));
    }
    arithmo_text_add(path, "/arithmo.html");
    return arithmo_text_check(path, error);
}

static void open_in_browser(char *path) {
    char *chosen = getenv("BROWSER");
#ifdef __APPLE__
    char *words[] = {chosen && *chosen ? chosen : "open", path, NULL};
#else
    char *words[] = {chosen && *chosen ? chosen : "xdg-open", path, NULL};
#endif
    pid_t browser;
    bool opened = posix_spawnp(&browser, words[0], NULL, NULL, words, environ) == 0;
    say("%s %s\n", opened ? "Opening" : "No browser was found. Open this file in one:", path);
}

bool run_web(const request *asked, arithmo_error *error) {
    if (!at_most_words(asked, 0, error))
        return false;
    if (!web_page())
        return FAIL(
            error, ARITHMO_FAILED,
            "this build has no browser app: run 'scripts/run web' in Arithmo's source, which "
            "installs what it needs, or configure with -DARITHMO_WEB=ON");
    const arithmo_text page = {(char *)web_page(), strlen(web_page())};
    if (asked->value[OPT_OUTPUT])
        return file_write(asked->value[OPT_OUTPUT], &page, error);
    arithmo_text path = {0};
    bool ok = usual_path(&path, error) && file_write(path.data, &page, error);
    if (ok)
        open_in_browser(path.data);
    arithmo_text_free(&path);
    return ok;
}
