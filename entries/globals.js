// This entry has only types. At run time the judge defines the globals, and only for an attempt.
