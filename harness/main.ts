#!/usr/bin/env node
import { assignments } from '../specs/assignments';
import { runCli } from './cli/program';

void runCli(assignments);
