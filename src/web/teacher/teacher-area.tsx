export { TeacherPage as TeacherArea } from './teacher-page';
