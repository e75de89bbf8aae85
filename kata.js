#!/usr/bin/env node
require('./src/bootstrap/bundle.js').launch();
