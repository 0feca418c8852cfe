import { type RequestListener, type ServerResponse, STATUS_CODES } from 'node:http';
import serveStatic from 'serve-static';

interface HttpError {
  statusCode?: number;
  headers?: Record<string, string>;
}

/** Answers with an error's status alone: its message may name a path on this computer. */
export function answerError(response: ServerResponse, { statusCode = 500, headers }: HttpError): void {
  if (response.headersSent) return void response.destroy();
  // They describe a file that will not be sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(statusCode, { 'Content-Type': 'text/plain', ...headers }).end(STATUS_CODES[statusCode]);
}

/** Looks for each file when it is asked for, so the folder may be rebuilt under a running server. */
export function filesIn(folder: string): RequestListener {
  const files = serveStatic(folder, { fallthrough: false, redirect: false });
  return (request, response) => {
    try {
      files(request, response, (error) => answerError(response, error ?? { statusCode: 404 }));
    } catch {
      // The library throws on a request target that is no URL, such as `http://[`.
      answerError(response, { statusCode: 400 });
    }
  };
}
