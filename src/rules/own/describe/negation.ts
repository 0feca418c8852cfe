import type { Amount, Figure } from '../file';

// A file writes a loss as an amount below zero. People read and type it as "lose 1d6".

export function isBelowZero(figure: Figure | undefined): boolean {
  return /^\s*[-−–]/.test(String(figure));
}

export function unsigned(figure: Figure): string {
  return String(figure).replace(/^\s*[-−–]/, '');
}

/** A minus before dice is the dice's alone, so the opposite of 1d6+1 is -1d6-1. */
function opposite(figure: Figure): Figure {
  if (typeof figure === 'number') return 0 - figure;
  const rest = unsigned(figure).replace(/[+\-−–](?=\s*\d+\s*$)/, (sign) => (sign === '+' ? '-' : '+'));
  return isBelowZero(figure) ? rest : `-${rest}`;
}

export function negated({ base, source, factor = 1 }: Amount): Amount {
  return {
    base: opposite(base),
    ...(source && { source }),
    ...(source && factor !== -1 && { factor: opposite(factor) }),
  };
}

/** What is lost, if the amount begins by taking away. */
export function asLoss(amount: Amount): Amount | null {
  const { base, source, factor } = amount;
  return isBelowZero(source && String(base) === '0' ? factor : base) ? negated(amount) : null;
}
