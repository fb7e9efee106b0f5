import { GamePiece } from './GamePiece';
import { Piece } from './Piece';

/** Introduces each piece and plays it against all five. */
function main(): void {
  for (const kind of Object.values(Piece)) {
    const piece = new GamePiece(kind, kind, 'Player 1');
    console.log(`${piece.getName()}: ${piece}`);
    for (const otherKind of Object.values(Piece)) {
      const other = new GamePiece(otherKind, otherKind, 'Player 2');
      console.log(`  against ${other.getName()}: ${piece.winPhrase(other)}`);
    }
  }
}

main();
