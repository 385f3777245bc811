import { ReaError } from '@rea/evidence-core';
import { CLOSED } from '@rea/evidence-core/schemas';
import { Type } from '@sinclair/typebox';
import { defineOperation } from '../contract/operation.ts';
import { DECODER_HEAP } from './settings.ts';

const { minimum, maximum } = DECODER_HEAP;
const setting = Type.Literal(DECODER_HEAP.setting, { description: "The decoder process's heap, in MiB." });

const ChangeSchema = Type.Union([
  Type.Object({ setting, action: Type.Literal('set'), value: Type.Integer({ minimum, maximum }) }, CLOSED),
  Type.Object({ setting, action: Type.Literal('reset') }, CLOSED),
]);

export const updateSettings = defineOperation({
  description:
    'Changes settings for the operations that start after it, and gives the values in force. Raise the decoder heap ' +
    'when an inspection ran out of memory. A reset restores the value that the server started with.',
  readOnly: false,
  input: Type.Object({ changes: Type.Array(ChangeSchema) }, CLOSED),
  async run({ changes }, { session }) {
    if (new Set(changes.map((change) => change.setting)).size < changes.length) {
      throw new ReaError('invalid_request', 'A setting is changed twice.', 'Name each setting once.', {
        pointer: '/changes',
      });
    }
    for (const change of changes) session.setDecoderHeap(change.action === 'set' ? change.value : undefined);
    return {
      settings: [
        { setting: DECODER_HEAP.setting, ...session.decoderHeap, default: DECODER_HEAP.default, minimum, maximum },
      ],
    };
  },
});
