// `test` and `expect`, for a learner's own tests.
/// <reference types="jest" />
