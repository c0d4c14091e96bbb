/* A game's moves in a letter or two each: a move is its place among the legal ones, in byte order.
 */
#ifndef PLAY_LINK_PACKING_H
#define PLAY_LINK_PACKING_H

#include "arithmo/session.h"

/* Leaves `out` empty if some move is not among those that can be listed. */
bool pack_moves(const arithmo_session *session, arithmo_text *out, arithmo_error *error);
bool play_packed(arithmo_session *session, const char *packed, arithmo_error *error);

#endif
