#include "cli/checkpoint.h"

#include "cli/cluster.h"
#include "cli/files.h"

#include <errno.h>
#include <unistd.h>
#include <xxhash.h>

/* Saving takes at most a twentieth of the time. */
enum { SOONEST_MS = 1000, WORK_PER_SAVE = 20 };
static const char magic[] = "Arithmo checkpoint ", version[] = "1\n";

static void write_header(const arithmo_rules *rules, arithmo_text *out) {
    arithmo_text_format(out, "%s%s%s ", magic, version, arithmo_rules_name(rules));
    arithmo_rules_write(rules, out);
    text_add_char(out, '\n');
}

bool checkpoint_load(arithmo_rules *rules, const char *bytes, size_t length, arithmo_error *error) {
    size_t lead = strlen(magic) + strlen(version);
    uint64_t sum;
    if (length < lead + sizeof sum || memcmp(bytes, magic, strlen(magic)) != 0)
        return BAD_INPUT(error, "it is no checkpoint");
    if (memcmp(bytes + strlen(magic), version, strlen(version)) != 0)
        return BAD_INPUT(error, "it has a format that this Arithmo does not know");
    length -= sizeof sum;
    memcpy(&sum, bytes + length, sizeof sum);
    if (sum != XXH64(bytes, length, 0))
        return BAD_INPUT(error, "it is damaged: its checksum does not match");
    arithmo_text header = {0};
    write_header(rules, &header);
    bool ok = arithmo_text_check(&header, error);
    if (ok && (length < header.length || memcmp(bytes, header.data, header.length) != 0)) {
        char theirs[64] = "";
        memcpy(theirs, bytes + lead, MIN(length - lead, sizeof theirs - 1));
        theirs[strcspn(theirs, "\n")] = '\0';
        ok = BAD_INPUT(error, "it is of another game or other rules: %s", QUOTE(theirs));
    }
    ok = ok && arithmo_values_restore(rules, bytes + header.length, length - header.length, error);
    arithmo_text_free(&header);
    return ok;
}

typedef struct {
    arithmo_sink file;
    XXH64_state_t *sum;
} summer;

static bool write_summed(void *context, const char *bytes, size_t length) {
    summer *out = context;
    XXH64_update(out->sum, bytes, length);
    return out->file.write(out->file.context, bytes, length);
}

static bool fill(void *rules, arithmo_sink sink, arithmo_error *error) {
    summer out = {sink, XXH64_createState()};
    if (!out.sum)
        return no_memory(error);
    arithmo_text header = {0};
    XXH64_reset(out.sum, 0);
    write_header(rules, &header);
    bool ok = arithmo_text_check(&header, error) &&
              write_summed(&out, header.data, header.length) &&
              arithmo_values_save(rules, (arithmo_sink){write_summed, &out}, error);
    uint64_t sum = XXH64_digest(out.sum);
    XXH64_freeState(out.sum);
    arithmo_text_free(&header);
    return ok && sink.write(sink.context, (const char *)&sum, sizeof sum);
}

static bool save(checkpoint *keeper) {
    double started = console_clock(NULL);
    bool ok =
        keeper->job.part > 0 || file_replace(keeper->path, fill, keeper->rules, &keeper->failure);
    double now = console_clock(NULL);
    keeper->due = now + MAX(SOONEST_MS, WORK_PER_SAVE * (now - started));
    return ok;
}

static bool save_when_due(void *context, const char *task, double share) {
    checkpoint *keeper = context;
    return (!task || console_clock(NULL) < keeper->due || save(keeper)) &&
           job_continues(&keeper->inner, task, share, NULL);
}

bool checkpoint_open(checkpoint *keeper, const request *asked, arithmo_rules *rules,
                     arithmo_error *error) {
    const char *path = asked->value[OPT_CHECKPOINT];
    *keeper = (checkpoint){asked->job, .rules = rules, .inner = asked->job};
    if (!path)
        return true;
    arithmo_text bytes = {0};
    bool fresh = access(path, F_OK) != 0 && errno == ENOENT;
    bool ok = fresh || (file_read(path, SIZE_MAX / 2, &bytes, error) &&
                        (checkpoint_load(rules, arithmo_text_string(&bytes), bytes.length, error) ||
                         FAIL(error, error->code, "the checkpoint %s is left as it is, because %s",
                              QUOTE(path), error->message)));
    ok = ok && (cluster_agrees(XXH64(arithmo_text_string(&bytes), bytes.length, 0)) ||
                BAD_INPUT(error, "the processes do not all see the same %s", QUOTE(path)));
    arithmo_text_free(&bytes);
    if (!ok)
        return false;
    keeper->path = path;
    keeper->job.progress = save_when_due;
    keeper->job.context = keeper;
    keeper->due = console_clock(NULL) + SOONEST_MS;
    return !fresh || save(keeper); /* a place that cannot be written is found out at once */
}

bool checkpoint_close(checkpoint *keeper, bool ok, arithmo_error *error) {
    if (keeper->path && !keeper->failure.code && (ok || error->code != ARITHMO_BAD_INPUT))
        save(keeper);
    return keeper->failure.code ? FAIL(error, keeper->failure.code, "%s", keeper->failure.message)
                                : ok;
}
