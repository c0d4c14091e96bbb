/* The whole library. It has no mutable globals, never prints and never exits. */
#ifndef ARITHMO_H
#define ARITHMO_H

#include "coach.h"
#include "numbers.h"
#include "report.h"
#include "session.h"
#include "solve.h"

#endif
