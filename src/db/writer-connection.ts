import pg from 'pg';

const OPENS_TRANSACTION = /^(BEGIN$|SET TRANSACTION )/;
/** A batch's own statements repeat, where Prisma's differ with each length of a list. */
const WORTH_PREPARING = /^\s*WITH /;
/** A batch's write has a form for each mix of tables, and PostgreSQL keeps some 400 kB for each. */
const MAX_PREPARED = 100;

/**
 * One of the writer's connections, which spares a batch two round trips and most of its planning.
 *
 * Prisma opens a transaction with BEGIN and SET TRANSACTION, and waits for each. Here they go with
 * the next statement, which sets the transaction's limits. PostgreSQL would refuse them in front of
 * a statement with parameters, so nothing can run outside its transaction unnoticed.
 */
export class WriterConnection extends pg.Client {
  /** Set by pg, to the id that the server gave when it connected. */
  declare readonly processID: number;
  private opening = '';
  private isDirect = false;
  /** The names of the prepared statements, by their text. */
  private readonly names = new Map<string, string>();

  /** A pooler would lose a prepared statement between transactions. It gives out ids of its own. */
  async lookForPooler(): Promise<void> {
    const { rows } = await super.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    this.isDirect = rows[0]?.pid === this.processID;
  }

  /* eslint-disable @typescript-eslint/no-explicit-any -- pg's many overloads meet in no other type */
  override query(query: any, ...rest: any[]): any {
    const config = query as pg.QueryConfig | string;
    if (typeof config === 'string') return super.query(config, ...(rest as []));
    if (OPENS_TRANSACTION.test(config.text)) {
      this.opening += `${config.text};`;
      return Promise.resolve({ rowCount: 0 });
    }
    const text = this.opening + config.text;
    this.opening = '';
    return super.query({ ...config, text, name: this.nameOf(text) }, ...(rest as []));
  }
  /* eslint-enable @typescript-eslint/no-explicit-any */

  private nameOf(text: string): string | undefined {
    if (!this.isDirect || !WORTH_PREPARING.test(text)) return undefined;
    const { names } = this;
    if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `batch${names.size}`);
    return names.get(text);
  }
}
