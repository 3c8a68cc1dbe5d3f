export { move } from '../food-chain/mover.e2e';
