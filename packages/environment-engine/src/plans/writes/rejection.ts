/** Why a served write does not apply to one call. It never quotes what the call sent. */
export class Rejection {
  private constructor(
    readonly message: string,
    /** The status when the call is at fault. Without one, it is the recording that does not say enough. */
    readonly status?: number,
    readonly reason = 'invalid-call',
  ) {}

  static invalid(status: number, message: string): Rejection {
    return new Rejection(message, status);
  }

  static unrecorded(reason: string, hint: string): Rejection {
    return new Rejection(hint, undefined, reason);
  }
}

export const NOT_FOUND = Rejection.invalid(404, 'The environment holds no such entity.');
