#!/usr/bin/env bash
# Passes if the command fails and prints a line that matches.  Usage: expect_failure.sh REGEX COMMAND...
pattern=$1
shift
if output=$("$@" 2>&1); then
    printf '%s\nThe planted fault was not caught.\n' "$output"
    exit 1
fi
grep -E -m 1 "$pattern" <<<"$output" && exit 0
printf '%s\nIt failed, but not with: %s\n' "$output" "$pattern"
exit 1
