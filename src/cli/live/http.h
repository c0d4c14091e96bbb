/* Requests and answers over libmicrohttpd. Each connection has a thread, so a slow one holds up no
 * other. */
#ifndef CLI_LIVE_HTTP_H
#define CLI_LIVE_HTTP_H

#include "cli/live/rate.h"
#include "cli/live/routes.h"

typedef struct {
    club home;
    rate_limit limit;
    arithmo_text page, policy;
    struct MHD_Daemon *daemon;
} server;

/* Takes over a socket that is listening. */
bool http_start(server *host, int socket, arithmo_error *error);
void http_stop(server *host);

#endif
