import pLimit from 'p-limit';
import type { Dice, PlayOptions, Typist } from '../../model/candidate';
import type { Step } from '../../model/probe';
import type { RunLimits } from '../../model/settings';
import { type Answerer, converse } from './converse';
import { DriverProcess } from './driver-process';
import { playAhead } from './play-ahead';
import type { RunResult } from './recording';
import { PLAIN_RUN, type RunRequest } from './request';
import { type Launch, PROCESS_AGE_SECONDS, type Workspace } from './workspace';

const MUTANT_OUTPUT_KILOBYTES = 64;

export interface Driver {
  launchFor(first: RunRequest): Launch;
  encode(request: RunRequest): string;
}

/** Plays and probes one build: a submission, or a mutant of it. */
export interface Runner {
  play(entry: string, dice: Dice, typist: Typist, options?: PlayOptions): Promise<RunResult>;
  probe(steps: Step[], dice: Dice): Promise<RunResult>;
}

/** Runs one submission's games and probes in turn, in one driver process for as long as that stays healthy. */
export class Session {
  private readonly inTurn = pLimit(1);
  private process?: Promise<DriverProcess>;
  private startedAt = 0;
  private mutants = 0;
  private threadOutlivesMain = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly driver: Driver,
    private readonly limits: RunLimits,
  ) {}

  runner(): Runner {
    return this.runnerFor('', this.limits);
  }

  mutantRunner(classes: Buffer): Runner {
    const file = `mutant-${this.mutants++}`;
    this.workspace.write(file, classes);
    return this.runnerFor(file, { ...this.limits, outputKilobytes: MUTANT_OUTPUT_KILOBYTES });
  }

  async close(): Promise<void> {
    const starting = this.process;
    this.process = undefined;
    await (await starting?.catch(() => undefined))?.stop();
  }

  private runnerFor(mutant: string, limits: RunLimits): Runner {
    const plain = {
      ...PLAIN_RUN,
      mutant,
      cpuMillis: Math.round(limits.cpuSeconds * 1000),
      waitMillis: Math.round(limits.waitSeconds * 1000),
      outputBytes: limits.outputKilobytes * 1024,
      memoryMegabytes: limits.memoryMegabytes,
    };
    return {
      play: (entry, dice, typist, { trace = false, prints = false, ahead: expected = [] } = {}) => {
        const request = { ...plain, ...dice, entry, reportsPrints: prints || trace, reportsStacks: trace };
        return this.inTurn(playAhead, (ahead, answerer) => this.run({ ...request, ahead }, answerer), typist, expected);
      },
      probe: (steps, dice) => this.inTurn(() => this.run({ ...plain, ...dice, steps }, async () => undefined)),
    };
  }

  private async run(request: RunRequest, answerer: Answerer): Promise<RunResult> {
    this.workspace.write('request', this.driver.encode({ ...request, threadOutlivesMain: this.threadOutlivesMain }));
    if (!this.process) this.startedAt = performance.now();
    const process = await (this.process ??= DriverProcess.start(this.workspace, this.driver.launchFor(request)));
    const { needsRestart, ...result } = await converse(process, request, answerer);
    this.threadOutlivesMain ||= result.ending.kind === 'limit' && result.ending.limit === 'threads';
    if (needsRestart || performance.now() - this.startedAt > PROCESS_AGE_SECONDS * 1000) await this.close();
    return result;
  }
}
