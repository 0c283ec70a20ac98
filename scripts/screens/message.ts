import { messageOf } from '../../src/discord/attachments.js';
import { formatOf } from '../../src/pictures/files.js';
import { render } from '../../src/pictures/render.js';
import { escaped, htmlOf } from './markdown.js';

const BUTTONS = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'destructive' };
const AVATAR = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path fill="#8e6bd1" d="M0 0h40v40H0z"/><path fill="#fff" d="M20 7l4 9 9 4-9 4-4 9-4-9-9-4 9-4z"/></svg>',
)}`;

/** A phone is 390 points wide, which leaves about 36 characters for a line of an embed. */
export const STYLE = `
  body { margin: 0; background: #1e1f22; color: #b5bac1; font-family: 'Noto Sans', sans-serif; }
  main { display: inline-flex; align-items: start; gap: 8px; }
  section, discord-messages { width: 390px; border: 0; font-family: inherit; }
  h1 { font-size: 13px; margin: 6px; }
  code, pre { background: #1e1f22; border-radius: 3px; font: 12px 'DejaVu Sans Mono', monospace; white-space: pre-wrap; }
  discord-embed { width: 300px; }
  discord-string-select-menu { width: 316px; margin: 2px 0; }
  discord-embed-fields, discord-embed-field { display: block; margin-top: 8px; }
  .beside { display: flex; justify-content: space-between; align-items: start; gap: 10px; width: 266px; }
  .beside img { width: 64px; margin-top: 8px; border-radius: 4px; }
  .title { display: block; margin: 8px 0 6px; color: #fff; font-size: 16px; line-height: 20px; }
  .picture { width: 100%; margin-top: 12px; border-radius: 4px; }
`;

const source = (picture) => `data:image/${formatOf(picture)};base64,${Buffer.from(render(picture)).toString('base64')}`;

function componentHtml({ options, placeholder, style, disabled, emoji, label }): string {
  if (options) return `<discord-string-select-menu placeholder="${escaped(placeholder)}"></discord-string-select-menu>`;
  const words = escaped(`${emoji?.name ?? ''} ${label}`);
  return `<discord-button type="${BUTTONS[style]}" ${disabled ? 'disabled' : ''}>${words}</discord-button>`;
}

/** On a phone, a thumbnail narrows the title and description alone, and inline fields stand one under another. */
function embedHtml({ title = '', description = '', fields = [], footer, color = 0 }, { picture, portrait }, html) {
  const field = ({ name, value }) =>
    `<discord-embed-field><b style="color: #fff">${html(name)}</b><br>${html(value)}</discord-embed-field>`;
  return `<discord-embed slot="embeds" color="#${color.toString(16).padStart(6, '0')}">
    <div slot="description" class="beside">
      <div>
        ${title && `<b class="title">${html(title)}</b>`}
        ${description && `<discord-embed-description>${html(description)}</discord-embed-description>`}
      </div>
      ${portrait ? `<img src="${source(portrait.subject)}">` : ''}
    </div>
    <discord-embed-fields slot="fields">
      ${fields.map(field).join('')}
      ${picture ? `<img class="picture" src="${source(picture.subject)}">` : ''}
    </discord-embed-fields>
    ${footer ? `<discord-embed-footer slot="footer">${escaped(footer.text).replace('\n', '<br>')}</discord-embed-footer>` : ''}
  </discord-embed>`;
}

/** A reply's real payload, as Discord's components. */
export function messageHtml(reply): string {
  const { screen, language, at } = reply;
  const payload = messageOf(reply, Buffer.alloc(0)).body;
  const html = (markdown: string): string => htmlOf(markdown, at, language);
  const rows = payload.components.map(
    (row) => `<discord-action-row>${row.components.map(componentHtml).join('')}</discord-action-row>`,
  );
  return `<discord-messages>
    <discord-message author="Arcanum" avatar="${AVATAR}" bot timestamp="12:00" ${screen.private ? 'ephemeral' : ''}>
      ${html(payload.content)}
      ${payload.embeds.map((embed) => embedHtml(embed, screen, html)).join('')}
      <discord-attachments slot="components">${rows.join('')}</discord-attachments>
    </discord-message>
  </discord-messages>`;
}
