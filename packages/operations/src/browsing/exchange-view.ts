import {
  type Header,
  type HttpExchange,
  type HttpMessage,
  type HttpRequest,
  textOf,
  type WebSocketMessage,
} from '@rea/http-exchange';
import { type BodyView, type BodyWindow, viewBody } from './body-view.ts';
import type { ShownProtobuf } from './protobuf-view.ts';

export interface MessageView {
  http_version: string | null;
  headers: Header[];
  content_type: string | null;
  body: BodyView;
  trailers: Header[];
  protobuf?: ShownProtobuf;
}

export interface ExchangeView extends Pick<
  HttpExchange,
  'ordinal' | 'started' | 'duration_ms' | 'error' | 'limitations'
> {
  request: (MessageView & Pick<HttpRequest, 'method' | 'form_fields'> & { url: string | null }) | null;
  response: (MessageView & { status: number | null; status_text: string | null; size: number | null }) | null;
  websocket: (Omit<WebSocketMessage, 'body'> & { body: BodyView })[];
  next_message_offset?: number;
}

export interface Windows {
  body: BodyWindow;
  messages: BodyWindow;
}

function viewMessage(
  { http_version, headers, trailers, content_type, body }: HttpMessage,
  window: BodyWindow,
): MessageView {
  const type = textOf(content_type);
  return { http_version, headers, content_type: type, body: viewBody(body, type, window), trailers };
}

/** An exchange with its bodies decoded, cut to the given windows. */
export function viewExchange(exchange: HttpExchange, { body, messages }: Windows): ExchangeView {
  const { ordinal, started, duration_ms, request, response, websocket, error, limitations } = exchange;
  const messagesEnd = messages.offset + messages.length;
  return {
    ordinal,
    started,
    duration_ms,
    request: request && {
      method: request.method,
      url: textOf(request.url),
      ...viewMessage(request, body),
      ...(request.form_fields && { form_fields: request.form_fields }),
    },
    response: response && {
      status: response.status,
      status_text: response.status_text,
      size: response.size,
      ...viewMessage(response, body),
    },
    websocket: websocket
      .slice(messages.offset, messagesEnd)
      .map((message) => ({ ...message, body: viewBody(message.body, null, body) })),
    ...(messagesEnd < websocket.length && { next_message_offset: messagesEnd }),
    error,
    limitations,
  };
}
