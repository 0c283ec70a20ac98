import { Refusal } from '../../engine/refusal.js';
import type { Order } from '../../screens/battle/orders.js';
import { readOrder } from '../../screens/battle/orders.js';
import type { Option } from './options.js';
import { line } from './options.js';

const orderText = line(100);

/** How a button of any fight says what to do. */
export const order: Option<Order> = {
  ...orderText,
  read: (context, given) => readOrder(orderText.read(context, given)),
};

/** The remedies of a solo fight would act on the wrong fight here, so the refusal for a lowered guard is another. */
export function inMatch<T>(play: () => T): T {
  try {
    return play();
  } catch (error) {
    throw error instanceof Refusal && error.code === 'unarmed' ? new Refusal('match-unarmed') : error;
  }
}
