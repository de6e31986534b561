import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** Offsets in the header of a database: https://sqlite.org/fileformat2.html#the_database_header */
const WRITE_VERSION = 18;
const CHANGE_COUNTER = 24;
const HEADER_BYTES = 28;
const WAL_VERSION = 2;

/** Closing any descriptor of a file drops all of this process's locks on it, so none is closed while a database is open. */
const descriptors: number[] = [];
let openDatabases = 0;

interface KnownFile {
  path: string;
  identity: string | undefined;
}

/** The files of an open database. SQLite goes on writing to them, without an error, when they are gone. */
export class SqliteFiles {
  /** The database and its WAL. */
  private readonly data: KnownFile[];
  private readonly sharedMemory: KnownFile;
  private readonly descriptor: number;
  private readonly header = Buffer.alloc(HEADER_BYTES);
  private changeCounter = 0;
  private wasOverwritten = false;

  /** `target` is where `path` leads, if it is a link: SQLite keeps its other two files beside that. */
  constructor(path: string, target: string) {
    this.data = [remember(path), remember(`${target}-wal`)];
    this.sharedMemory = remember(`${target}-shm`);
    this.descriptor = openSync(path, 'r');
    descriptors.push(this.descriptor);
    openDatabases++;
    this.isOverwritten();
  }

  isDataInPlace(): boolean {
    return this.data.every(isInPlace);
  }

  areAllInPlace(): boolean {
    return this.isDataInPlace() && isInPlace(this.sharedMemory);
  }

  close(): void {
    if (--openDatabases === 0) for (const descriptor of descriptors.splice(0)) closeSync(descriptor);
  }

  /** `cp` keeps a file's identity. But a database in use never leaves WAL mode, and its counter never goes back. */
  isOverwritten(): boolean {
    const length = readSync(this.descriptor, this.header, 0, HEADER_BYTES, 0);
    const counter = this.header.readUInt32BE(CHANGE_COUNTER);
    this.wasOverwritten ||=
      length < HEADER_BYTES || this.header[WRITE_VERSION] !== WAL_VERSION || counter < this.changeCounter;
    this.changeCounter = counter;
    return this.wasOverwritten;
  }
}

function remember(path: string): KnownFile {
  return { path, identity: identityOf(path) };
}

function isInPlace({ path, identity }: KnownFile): boolean {
  return identityOf(path) === identity;
}

function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
