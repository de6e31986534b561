import { heading, paragraph, screen } from '../../terminal/screen';
import { ENGLISH } from '../../text/languages';
import type { Problem } from '../problems';

export function problemText({ title, status, code, detail, message, errors }: Problem, language = ENGLISH): string {
  // The detail often tells the only fault already, but not always where it is.
  const faults = errors.flatMap((error) => {
    if (!detail.includes(error.detail)) return paragraph(`${error.pointer || 'The body'}: ${error.detail}`, '- ');
    return detail.includes(error.pointer.replace(/^\//, '')) ? [] : paragraph(`Check ${error.pointer}.`, '- ');
  });
  return screen(
    heading(`${title} (${status} ${code})`),
    language === ENGLISH ? [] : paragraph(message),
    paragraph(detail),
    faults,
  );
}
