import { type Artifact, mebibytes, MIB } from '@rea/evidence-core';
import { type Body, type HttpExchange, type HttpMessage, mediaType, type Recording, textOf } from '@rea/http-exchange';

/** What is kept of a streamed capture. Assets have their own allowance, so that they cannot crowd out the API. */
const KEPT = { exchanges: 100_000, apiBytes: 256 * MIB, assetBytes: 128 * MIB } as const;

const ASSET_TYPE = /^(?:image|font|audio|video)\/|javascript|ecmascript|css|html|wasm|font|pdf|zip|octet-stream/;
const NOT_KEPT: Body = { state: 'opaque', reason: 'the capture holds more body data than rea keeps' };

/** Gathers streamed exchanges into a recording of bounded size, and says what it left out. */
export class RecordingKeeper {
  readonly #exchanges: HttpExchange[] = [];
  readonly #room = { api: KEPT.apiBytes, asset: KEPT.assetBytes };
  #records = 0;
  #droppedBodies = 0;
  #droppedExchanges = 0;

  /** Takes each record's exchange in turn, and undefined for a record that is not HTTP. */
  add(exchange: HttpExchange | undefined): void {
    this.#records++;
    if (!exchange) return;
    if (this.#exchanges.length === KEPT.exchanges) {
      this.#droppedExchanges++;
      return;
    }
    for (const message of [exchange.request, exchange.response]) if (message) this.#admitMessage(message);
    for (const message of exchange.websocket) message.body = this.#admit(message.body, 'asset');
    this.#exchanges.push(exchange);
  }

  #admitMessage(message: HttpMessage): void {
    const isAsset = ASSET_TYPE.test(mediaType(textOf(message.content_type)) ?? '');
    message.body = this.#admit(message.body, isAsset ? 'asset' : 'api');
  }

  #admit(body: Body, allowance: 'api' | 'asset'): Body {
    if (body.state !== 'present') return body;
    if (body.data.length > this.#room[allowance]) {
      this.#droppedBodies++;
      return NOT_KEPT;
    }
    this.#room[allowance] -= body.data.length;
    return body;
  }

  finish(artifact: Artifact, operation: Recording['operation'] = 'inspect_web_network_capture'): Recording {
    const limitations: string[] = [];
    if (this.#droppedBodies > 0) {
      const allowances = `${mebibytes(KEPT.apiBytes)} of API bodies and ${mebibytes(KEPT.assetBytes)} of assets`;
      limitations.push(`${this.#droppedBodies} bodies were left out: at most ${allowances} are kept.`);
    }
    if (this.#droppedExchanges > 0) {
      limitations.push(
        `The last ${this.#droppedExchanges} exchanges were left out: at most ${KEPT.exchanges} are kept.`,
      );
    }
    const retained_records = this.#records - this.#droppedExchanges;
    return {
      operation,
      artifact,
      total_records: this.#records,
      retained_records,
      exchanges: this.#exchanges,
      limitations,
    };
  }
}
