import { hash } from 'node:crypto';
import pg from 'pg';

const OPENS_TRANSACTION = /^(BEGIN$|SET TRANSACTION )/;
/** A batch's own statements come in few forms, where Prisma's differ with each length of a list. */
const WORTH_PREPARING = /^\s*WITH /;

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
  private mayPrepare: Promise<boolean> | undefined;

  /* eslint-disable @typescript-eslint/no-explicit-any -- pg's many overloads meet in no other type */
  override query(query: any, ...rest: any[]): any {
    const { text } = query as { text?: string };
    if (text === undefined) return super.query(query as string, ...(rest as []));
    return this.send({ ...(query as pg.QueryConfig), text });
  }
  /* eslint-enable @typescript-eslint/no-explicit-any */

  private async send(query: pg.QueryConfig): Promise<unknown> {
    if (OPENS_TRANSACTION.test(query.text)) {
      this.opening += `${query.text};`;
      return { rowCount: 0 };
    }
    const text = this.opening + query.text;
    this.opening = '';
    const isNamed = WORTH_PREPARING.test(text) && (await (this.mayPrepare ??= this.isDirect()));
    return super.query({ ...query, text, name: isNamed ? hash('sha1', text) : undefined });
  }

  /** A pooler would lose a prepared statement between transactions. It gives out ids of its own. */
  private async isDirect(): Promise<boolean> {
    const { rows } = await super.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    return rows[0]?.pid === this.processID;
  }
}
