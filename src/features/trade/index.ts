import type { Feature } from '../../game/feature.js';
import { tradeCommands } from './commands.js';
import { tradePickerCommands } from './picker.js';
import { trades } from './table.js';

const commands = [...tradeCommands, ...tradePickerCommands];

export const tradeFeature: Feature<typeof commands> = { topic: 'goods', commands, activities: [trades] };
