#!/usr/bin/env node
require('./src/bootstrap/launch.js').launch();
