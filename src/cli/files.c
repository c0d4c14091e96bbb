#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */
#include "cli/files.h"

#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

typedef struct {
    char text[PATH_MAX];
} path_name;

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

file_stamp file_stamp_of(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? (file_stamp){about.st_dev, about.st_ino, about.st_mtim}
                                   : (file_stamp){0};
}

static bool is_same_stamp(file_stamp a, file_stamp b) {
    return a.inode && a.device == b.device && a.inode == b.inode &&
           a.changed.tv_sec == b.changed.tv_sec && a.changed.tv_nsec == b.changed.tv_nsec;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The path of another name in the same folder. It is empty if it would be too long. */
static path_name sibling(const char *path, const char *name) {
    path_name result;
    int folder = (int)(last_part(path) - path);
    if (snprintf(result.text, PATH_MAX, "%.*s%s", folder, path, name) >= PATH_MAX)
        result.text[0] = '\0';
    return result;
}

/* Unlike realpath, this also follows a link to a file that is not there yet. */
static path_name follow_links(const char *path) {
    path_name target = sibling("", path), link;
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t length = readlink(target.text, link.text, PATH_MAX - 1);
        if (length < 0)
            break;
        link.text[length] = '\0';
        target = link.text[0] == '/' ? link : sibling(target.text, link.text);
    }
    return target;
}

bool is_same_file(const char *a, const char *b) {
    path_name first = follow_links(a), second = follow_links(b);
    file_stamp folder = file_stamp_of(sibling(first.text, ".").text);
    file_stamp other = file_stamp_of(sibling(second.text, ".").text);
    return is_same_stamp(file_stamp_of(a), file_stamp_of(b)) ||
           (folder.device == other.device && folder.inode == other.inode &&
            !strcmp(last_part(first.text), last_part(second.text)));
}

void file_name_beside(const char *path, const char *label, arithmo_text *out) {
    enum { LONGEST_ENDING = 16, LONGEST_STEM = NAME_MAX - 48 };
    const char *name = last_part(path), *ending = strrchr(name, '.');
    if (!ending || ending == name || strlen(ending) > LONGEST_ENDING)
        ending = name + strlen(name);

    const char *stem_end = MIN(ending, name + MIN(strlen(name), LONGEST_STEM));
    while (stem_end > name && stem_end < ending && !utf8_length(stem_end))
        stem_end--;

    struct stat about;
    size_t before = out->length;
    for (unsigned copy = 1; copy == 1 || (!out->failed && lstat(out->data + before, &about) == 0);
         copy++) {
        out->length = before;
        arithmo_text_format(out, "%.*s.%s%.0u%s", (int)(stem_end - path), path, label,
                            copy > 1 ? copy : 0, ending);
    }
}

bool own_path(char path[PATH_MAX]) {
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);
    path[MAX(length, 0)] = '\0';
    return length > 0;
}

bool folder_make(const char *path, arithmo_error *error) {
    path_name above = sibling("", path);
    for (char *slash = above.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(above.text, 0777); /* the last one will say what is wrong */
        *slash = '/';
    }
    return mkdir(path, 0777) == 0 || errno == EEXIST ||
           FAIL(error, ARITHMO_FAILED, "cannot make %s: %s", QUOTE(path), strerror(errno));
}

bool folder_of_user(const char *variable, const char *usual, arithmo_text *out,
                    arithmo_error *error) {
    const char *named = variable ? getenv(variable) : NULL, *home = getenv("HOME");
    if (named && *named == '/')
        arithmo_text_add(out, named);
    else if (home && *home == '/')
        arithmo_text_format(out, "%s/%s", home, usual);
    else
        return FAIL(error, ARITHMO_FAILED, "there is no home folder");
    return arithmo_text_check(out, error);
}

typedef struct {
    FILE *file;
    int failure;       /* the first errno */
    path_name staging; /* the new file's name until it takes its place, or empty */
} output;

static bool note_failure(output *to, bool failed) {
    if (failed && !to->failure)
        to->failure = errno ? errno : EIO;
    return !to->failure;
}

static bool write_bytes(void *context, const char *bytes, size_t length) {
    output *to = context;
    return note_failure(to, fwrite(bytes, 1, length, to->file) != length);
}

static bool fill(output *to, replacement how, arithmo_error *error) {
    return note_failure(to, !to->file) &&
           how.fill(how.context, (arithmo_sink){write_bytes, to}, error) &&
           note_failure(to, fflush(to->file) != 0);
}

static path_name staging_name(const char *target) {
    char name[64];
    snprintf(name, sizeof name, ".arithmo-%ld-%.0f", (long)getpid(), console_clock(NULL));
    return sibling(target, name);
}

/* A file without a name leaves nothing behind if we are killed. Network disks have none such. */
static void open_staging(output *to, const char *target) {
    int descriptor = -1;
#ifdef O_TMPFILE
    if (access("/proc/self/fd", F_OK) == 0)
        descriptor = open(sibling(target, ".").text, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    if (descriptor < 0) {
        path_name name = staging_name(target);
        descriptor = open(name.text, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
        to->staging = descriptor < 0 ? to->staging : name;
    }

    if (descriptor >= 0 && !(to->file = fdopen(descriptor, "wb")))
        close(descriptor);
}

static bool give_name(output *to, const char *target) {
    if (*to->staging.text)
        return true;

    char own[64];
    snprintf(own, sizeof own, "/proc/self/fd/%d", fileno(to->file));
    path_name name = staging_name(target);
    if (note_failure(to, linkat(AT_FDCWD, own, AT_FDCWD, name.text, AT_SYMLINK_FOLLOW) != 0))
        to->staging = name;
    return !to->failure;
}

/* A new name is not on the disk until its folder is. Some file systems cannot be asked. */
static void sync_folder(output *to, const char *target) {
    int folder = open(sibling(target, ".").text, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    note_failure(to, fsync(folder) != 0 && errno != EINVAL);
    close(folder);
}

static void take_place(output *to, const char *target, replacement how) {
    int descriptor = fileno(to->file);
    if (!note_failure(to, fsync(descriptor) != 0) || !give_name(to, target))
        return;
    if (how.keep_as && !note_failure(to, rename(target, how.keep_as) != 0))
        return;
    if (how.lock)
        flock(descriptor, LOCK_EX | LOCK_NB);

    if (!note_failure(to, rename(to->staging.text, target) != 0)) {
        if (how.keep_as)
            rename(how.keep_as, target);
        return;
    }
    to->staging.text[0] = '\0';
    if (how.lock)
        note_failure(to, dup2(descriptor, *how.lock) < 0);
    sync_folder(to, target);
}

bool file_replace(const char *path, replacement how, arithmo_error *error) {
    struct stat old;
    output to = {0};
    bool exists = stat(path, &old) == 0;
    bool ok = note_failure(&to, exists ? access(path, W_OK) != 0 : errno != ENOENT);

    if (ok && exists && !S_ISREG(old.st_mode)) {
        to.file = fopen(path, "wb");
        ok = fill(&to, how, error);
    } else if (ok) {
        path_name target = follow_links(path);
        open_staging(&to, target.text);
        if (to.file && exists)
            fchmod(fileno(to.file), old.st_mode & 0777);
        if ((ok = fill(&to, how, error)))
            take_place(&to, target.text, how);
    }

    if (to.file)
        note_failure(&to, fclose(to.file) != 0);
    if (*to.staging.text)
        unlink(to.staging.text);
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
    return file_replace(path, (replacement){fill_with_text, (void *)text}, error);
}

static bool would_be_lost(const char *path, const arithmo_text *text, file_stamp own) {
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode) || about.st_size == 0 ||
        is_same_stamp(own, file_stamp_of(path)) || is_same_file(path, "/dev/stdout"))
        return false;

    arithmo_text old = {0};
    bool same = (size_t)about.st_size == text->length && strcmp(path, "-") != 0 &&
                file_read(path, text->length, &old, NULL) && old.length == text->length &&
                !memcmp(arithmo_text_string(&old), arithmo_text_string(text), old.length);
    arithmo_text_free(&old);
    return !same;
}

static bool write_keeping(const char *path, const arithmo_text *text, file_stamp *own,
                          arithmo_error *error) {
    arithmo_text kept = {0};
    if (would_be_lost(path, text, *own))
        file_name_beside(follow_links(path).text, "old", &kept);

    bool ok = arithmo_text_check(&kept, error) &&
              file_replace(path, (replacement){fill_with_text, (void *)text, kept.data}, error);
    if (ok)
        *own = file_stamp_of(path);
    if (ok && kept.length)
        warn("what was in %s is kept as %s", path, kept.data);
    arithmo_text_free(&kept);
    return ok;
}

bool file_write_record(const char *path, const arithmo_session *session, file_stamp *own,
                       arithmo_error *error) {
    arithmo_text text = {0};
    bool ok = arithmo_record_write(session, &text, error) && write_keeping(path, &text, own, error);
    arithmo_text_free(&text);
    return ok;
}
