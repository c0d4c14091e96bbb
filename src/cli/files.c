#include "cli/files.h"

#include "cli/console.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, size_t most, arithmo_text *out, arithmo_error *error) {
    FILE *file = strcmp(path, "-") != 0 ? fopen(path, "rb") : stdin;
    if (!file)
        return BAD_INPUT(error, "cannot open %s: %s", QUOTE(path), strerror(errno));
    char chunk[1 << 16];
    for (size_t got; out->length <= most && (got = fread(chunk, 1, sizeof chunk, file)) > 0;)
        arithmo_text_add_bytes(out, chunk, got);
    int failure = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    if (failure)
        return not_interrupted(error) &&
               BAD_INPUT(error, "cannot read %s: %s", QUOTE(path), strerror(failure));
    if (out->length > most)
        return OVER_LIMIT(error, "%s is larger than the limit of %zu MiB", QUOTE(path), most >> 20);
    return arithmo_text_check(out, error);
}

typedef struct {
    FILE *file;
    int failure; /* the first errno */
} output;

static void note_failure(output *to, bool failed) {
    if (failed && !to->failure)
        to->failure = errno ? errno : EIO;
}

static bool write_bytes(void *context, const char *bytes, size_t length) {
    output *to = context;
    note_failure(to, fwrite(bytes, 1, length, to->file) != length);
    return !to->failure;
}

/* The new file gets the old one's permissions, or else the usual ones. */
static FILE *open_temporary(char *name, const struct stat *old) {
    int descriptor = mkstemp(name);
    if (descriptor < 0)
        return NULL;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, old ? old->st_mode & 0777 : 0666 & ~mask);
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        unlink(name);
    }
    return file;
}

bool file_replace(const char *path, file_filler *fill, void *context, arithmo_error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0, direct = exists && !S_ISREG(old.st_mode);
    char *resolved = exists ? realpath(path, NULL) : NULL; /* a link stays a link */
    const char *target = resolved ? resolved : path;
    arithmo_text temporary = {0};
    arithmo_text_format(&temporary, "%s.XXXXXX", target);
    output to = {0};
    if (!temporary.failed && (!exists || access(path, W_OK) == 0))
        to.file = direct ? fopen(path, "wb") : open_temporary(temporary.data, exists ? &old : NULL);
    note_failure(&to, !to.file);
    bool ok = to.file && fill(context, (arithmo_sink){write_bytes, &to}, error);
    if (to.file) {
        note_failure(&to, fflush(to.file) != 0 || (!direct && fsync(fileno(to.file)) != 0));
        note_failure(&to, fclose(to.file) != 0);
        if (!direct && ok && !to.failure)
            note_failure(&to, rename(temporary.data, target) != 0);
        if (!direct && (!ok || to.failure))
            unlink(temporary.data);
    }
    free(resolved);
    arithmo_text_free(&temporary);
    if (to.failure)
        return FAIL(error, ARITHMO_FAILED, "cannot write %s: %s", QUOTE(path),
                    strerror(to.failure));
    return ok;
}

static bool fill_with_text(void *context, arithmo_sink sink, arithmo_error *error) {
    const arithmo_text *text = context;
    return arithmo_text_check(text, error) &&
           sink.write(sink.context, arithmo_text_string(text), text->length);
}

bool file_write(const char *path, const arithmo_text *text, arithmo_error *error) {
    return file_replace(path, fill_with_text, (void *)text, error);
}

bool file_write_record(const char *path, const arithmo_session *session, arithmo_error *error) {
    arithmo_text text = {0};
    bool ok = arithmo_record_write(session, &text, error) && file_write(path, &text, error);
    arithmo_text_free(&text);
    return ok;
}
